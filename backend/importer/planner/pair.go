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

func byBranch(a, b *rowDigest) int        { return cmp.Compare(a.branch, b.branch) }
func byDay(a, b *rowDigest) int           { return cmp.Compare(a.day, b.day) }
func byDayAndProduct(a, b *rowDigest) int { return cmp.Or(byDay(a, b), byProduct(a, b)) }

func byProduct(a, b *rowDigest) int {
	return cmp.Or(cmp.Compare(a.product, b.product), cmp.Compare(a.traits&refund, b.traits&refund))
}

// pair gives rows the lines that are like them, and leaves the rest unpaired. Among equals, the first goes with the first.
func (m *matcher) pair(like likeness) { m.pairInOrder(like, like) }

// pairInOrder is pair for a likeness that cannot sort, since two things that are like a third may differ.
func (m *matcher) pairInOrder(sorting, like likeness) {
	m.rows, m.lines = pairUp(m.rows, m.lines, sorting, like, func(row, line *rowDigest) bool {
		m.assign(row, line)
		return true
	})
}

// pairUp offers each row a line that is like it, and returns the rows and lines that were not taken, in the same memory.
func pairUp(rows, lines []*rowDigest, sorting, like likeness, take func(row, line *rowDigest) bool) (rowsLeft, linesLeft []*rowDigest) {
	if len(rows) == 0 || len(lines) == 0 {
		return rows, lines
	}
	inOrder := func(a, b *rowDigest) int { return cmp.Or(sorting(a, b), cmp.Compare(a.ref, b.ref)) }
	slices.SortFunc(rows, inOrder)
	slices.SortFunc(lines, inOrder)
	rowsLeft, linesLeft = rows[:0], lines[:0]
	for len(rows) > 0 && len(lines) > 0 {
		switch order := like(rows[0], lines[0]); {
		case order < 0:
			rowsLeft, rows = append(rowsLeft, rows[0]), rows[1:]
		case order == 0 && take(rows[0], lines[0]):
			rows, lines = rows[1:], lines[1:]
		default:
			linesLeft, lines = append(linesLeft, lines[0]), lines[1:]
		}
	}
	return append(rowsLeft, rows...), append(linesLeft, lines...)
}

func (m *matcher) assign(row, line *rowDigest) {
	r := &m.plan.Rows[row.ref]
	r.Action, r.Line, r.Order = KnownLine, line.ref, line.order
	row.traits |= line.traits & (restored | ruledCopy) // what the owner said of the line decides whether the row counts in the sum
	if !row.is(numbered) {                             // its order is unknown to this file
		r.WholeOrder = line.is(wholeOrder)
	}
	if row.values == line.values && row.clock.Agrees(line.clock) && r.WholeOrder == line.is(wholeOrder) && !line.isMoved() {
		r.Action = SameLine
	}
}
