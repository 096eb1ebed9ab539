package planner

import (
	"cmp"
	"slices"
)

// likeness compares a row and a line of one order. It is zero for two that may be paired.
type likeness func(a, b *rowDigest) int

func exactly(a, b *rowDigest) int  { return cmp.Or(byValues(a, b), cmp.Compare(a.clock, b.clock)) }
func byValues(a, b *rowDigest) int { return cmp.Compare(a.values, b.values) }
func byMinute(a, b *rowDigest) int { return cmp.Compare(a.clock/60, b.clock/60) }
func anyhow(_, _ *rowDigest) int   { return 0 }

func byProduct(a, b *rowDigest) int {
	return cmp.Or(cmp.Compare(a.product, b.product), cmp.Compare(a.traits&refund, b.traits&refund))
}

// pair gives rows the lines that are like them, and leaves the rest unpaired. Among equals, the first goes with the first.
func (m *matcher) pair(like likeness) { m.pairInOrder(like, like) }

// pairInOrder is pair for a likeness that cannot sort, since two things that are like a third may differ.
func (m *matcher) pairInOrder(sorting, like likeness) {
	if len(m.rows) == 0 || len(m.lines) == 0 {
		return
	}
	inOrder := func(a, b *rowDigest) int { return cmp.Or(sorting(a, b), cmp.Compare(a.ref, b.ref)) }
	slices.SortFunc(m.rows, inOrder)
	slices.SortFunc(m.lines, inOrder)
	rows, lines := m.rows, m.lines
	m.rows, m.lines = m.rows[:0], m.lines[:0]
	for len(rows) > 0 && len(lines) > 0 {
		switch order := like(rows[0], lines[0]); {
		case order < 0:
			m.rows, rows = append(m.rows, rows[0]), rows[1:]
		case order > 0:
			m.lines, lines = append(m.lines, lines[0]), lines[1:]
		default:
			m.assign(rows[0], lines[0])
			rows, lines = rows[1:], lines[1:]
		}
	}
	m.rows, m.lines = append(m.rows, rows...), append(m.lines, lines...)
}

func (m *matcher) assign(row, line *rowDigest) {
	r := &m.plan.Rows[row.ref]
	r.Action, r.Line, r.Order = KnownLine, line.ref, line.order
	row.traits |= line.traits & (restored | ruledCopy) // what the owner said of the line decides whether the row counts in the sum
	if !row.is(numbered) {                             // its order is unknown to this file
		r.WholeOrder = line.is(wholeOrder)
	}
	if row.values == line.values && row.clock.Agrees(line.clock) && r.WholeOrder == line.is(wholeOrder) {
		r.Action = SameLine
	}
}
