package planner

import "slices"

// chargedAgain returns the charges that take the place of one that was wholly reversed. The rows are one order's, the earliest first.
func chargedAgain(rows []*rowDigest) map[*rowDigest]bool {
	if !slices.ContainsFunc(rows, func(row *rowDigest) bool { return row.is(refund) }) {
		return nil
	}
	again, charged := map[*rowDigest]bool{}, map[uint32]bool{}
	var balance int64
	for _, row := range rows {
		switch {
		case row.is(cancelled):
		case row.is(refund):
			balance += row.amount
		case !charged[row.product]:
			charged[row.product] = true
			balance += row.amount
		case balance <= 0 && row.amount > 0:
			again[row] = true
			balance += row.amount
		}
	}
	return again
}

// leaveOtherCharges takes out of the pairing the stored charges of a reversed order that lie outside the file's dates.
// Such an order may have been charged in two files, and neither charge corrects the other.
func (m *matcher) leaveOtherCharges(lines []rowDigest) {
	if len(m.lines) == 0 || !slices.ContainsFunc(lines, func(line rowDigest) bool { return line.is(refund) }) {
		return
	}
	var balance int64
	for _, line := range lines {
		if balance += line.amount; line.is(refund) && balance == 0 {
			m.lines = slices.DeleteFunc(m.lines, func(line *rowDigest) bool { return !line.is(refund) && line.day != 0 && !m.scan.covers(line.day) })
			return
		}
	}
}
