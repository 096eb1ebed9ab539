package planner

import (
	"cmp"
	"slices"
)

// setCopiesAside keeps one row of each product: the one already stored, or else the earliest.
// A charge that follows a reversal is no copy.
func (m *matcher) setCopiesAside() {
	if len(m.rows) < 2 {
		return
	}
	stored, counted := map[uint64]bool{}, map[uint32]*rowDigest{}
	for _, line := range m.lines {
		if !line.is(restored) {
			stored[line.values] = true
		}
	}
	again := chargedAgain(m.rows)
	for _, row := range m.rows {
		if first := counted[row.product]; !row.is(refund) && !again[row] && (first == nil || stored[row.values] && !stored[first.values]) {
			counted[row.product] = row
		}
	}
	m.rows = slices.DeleteFunc(m.rows, func(row *rowDigest) bool {
		original := counted[row.product]
		if row.is(refund) || again[row] || row == original {
			return false
		}
		m.markCopy(row, original)
		return true
	})
}

// setRepeatedTabsAside finds the copies in a file of lines: equal lines are second units within a
// tab, but not when another tab, such as one of the whole year, repeats them.
func (m *matcher) setRepeatedTabsAside() {
	first := slices.MinFunc(m.rows, func(a, b *rowDigest) int { return cmp.Compare(a.ref, b.ref) })
	if !slices.ContainsFunc(m.rows, func(row *rowDigest) bool { return row.sheet != first.sheet }) {
		return
	}
	originals := map[uint64]*rowDigest{}
	for _, row := range m.rows {
		if known := originals[row.values]; known == nil || row.ref < known.ref {
			originals[row.values] = row
		}
	}
	m.rows = slices.DeleteFunc(m.rows, func(row *rowDigest) bool {
		original := originals[row.values]
		if row.sheet != original.sheet {
			m.markCopy(row, original)
		}
		return row.sheet != original.sheet
	})
}

func (m *matcher) markCopy(row, original *rowDigest) {
	copied := RowPlan{Action: ExactCopy, Line: original.ref}
	if row.values != original.values {
		copied.Action = DifferingCopy
	}
	m.plan.Rows[row.ref], m.copies = copied, append(m.copies, row)
}
