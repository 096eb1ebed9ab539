package planner

import (
	"cmp"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// matchReviews pairs the reviews that have no id and the same text with stored ones. Their dates need not be equal,
// since a later scrape says "hace un mes" of what was "hace 2 semanas". None is ever absent: a scrape holds what the site showed that day.
func (m *matcher) matchReviews(lines []rowDigest) {
	signed := func(s *rowDigest) bool { return s.author() != 0 }
	byAuthor := func(a, b *rowDigest) int { return cmp.Compare(a.author(), b.author()) }
	byStars := func(a, b *rowDigest) int { return cmp.Compare(a.stars(), b.stars()) }
	if !slices.ContainsFunc(m.rows, signed) || !slices.ContainsFunc(m.lines, signed) {
		byAuthor = anyhow
	}
	byBoth := func(a, b *rowDigest) int { return cmp.Or(byAuthor(a, b), byStars(a, b)) }
	m.pair(exactly)
	m.pairNearDates(byBoth)
	if !slices.ContainsFunc(m.rows, func(row *rowDigest) bool { return !signed(row) }) {
		m.pairNearDates(byAuthor) // they changed their stars
	}
	// Copying a file changes when it was saved, and so every date that counts from then.
	// With no sign of that, an unsigned "Excelente" of another date is somebody else's.
	if slices.ContainsFunc(m.rows, func(row *rowDigest) bool { return row.is(relative) && (m.shifted || signed(row)) }) {
		m.pair(byBoth)
	}
	for i, row := range m.rows {
		m.plan.Rows[row.ref] = RowPlan{Action: NewLine, Nth: uint32(len(lines) + i + 1)}
	}
}

// wordyLength is the bytes from which a text is taken to be one person's.
const wordyLength = 40

// seemsShifted reports whether a file looks like a later copy of a stored scrape: it has nothing new,
// or it gives another date to a review that can only be a stored one.
func seemsShifted(file []rowDigest, stored Lines, period shop.Period) bool {
	hasNew := false
	for rows, lines := range orders(file, stored, period) {
		hasNew = hasNew || len(rows) > len(lines)
		if len(rows) == 1 && len(lines) == 1 && rows[0].is(wordy) && !mayBeSameDate(&rows[0], &lines[0]) {
			return true
		}
	}
	return !hasNew
}

// pairNearDates is pair for rows and lines whose dates may also be the same one.
func (m *matcher) pairNearDates(like likeness) {
	byDate := func(a, b *rowDigest) int {
		return cmp.Or(like(a, b), cmp.Compare(a.day, b.day), cmp.Compare(a.clock, b.clock))
	}
	m.pairInOrder(byDate, func(row, line *rowDigest) int {
		if like(row, line) == 0 && mayBeSameDate(row, line) {
			return 0
		}
		return byDate(row, line)
	})
}

func mayBeSameDate(row, line *rowDigest) bool {
	switch {
	case row.day == 0 || line.day == 0:
		return true
	case row.is(relative) || row.margin() != line.margin():
		return columns.DaysApart(row.day, line.day) <= max(row.margin()+line.margin(), 1)
	}
	return row.day == line.day && (row.clock.Agrees(line.clock) || line.clock.Agrees(row.clock))
}

// shareAReview reports whether rows and lines with the same text plainly have a review in common. Many people write "Excelente", or nothing.
func shareAReview(rows, lines []rowDigest) bool {
	row := &rows[0]
	return slices.ContainsFunc(lines, func(line rowDigest) bool {
		return row.author() != 0 && row.product == line.product && mayBeSameDate(row, &line) ||
			row.clock != 0 && exactly(row, &line) == 0
	})
}
