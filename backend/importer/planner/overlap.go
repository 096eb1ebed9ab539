package planner

import "tanda/backend/shop"

// overlap counts the orders that a file and a source both name.
type overlap struct {
	agreeing    int // on the date
	identical   int
	conflicting int
	row, line   rowDigest // the first conflict in the file
}

func overlapOf(rows, lines []rowDigest, period shop.Period) (o overlap) {
	if len(lines) == 0 {
		return o
	}
	for rows, lines := range orders(rows, lines, period) {
		if len(rows) == 0 || len(lines) == 0 {
			continue
		}
		if !rows[0].is(numbered) && rows[0].is(review) && !shareAReview(rows, lines) || rows[0].is(review) != lines[0].is(review) {
			continue
		}
		row, line := firstSale(rows), firstSale(lines)
		switch {
		case row == nil || line == nil || row.day == line.day || row.day == 0 || line.day == 0,
			row.is(relative) || row.margin() != line.margin() && mayBeSameDate(row, line):
			o.agreeing++
			if rows[0].values == lines[0].values {
				o.identical++
			}
		default:
			o.conflicting++
			if o.conflicting == 1 || row.ref < o.row.ref {
				o.row, o.line = *row, *line
			}
		}
	}
	return o
}

func firstSale(order []rowDigest) *rowDigest {
	for s := range sales(order) {
		return s
	}
	return nil
}

func (o overlap) reused() bool { return o.conflicting > o.agreeing }
