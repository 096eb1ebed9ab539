package planner

import "slices"

// sumOfOrder returns what the rows of one numbered order add to the sales, once they are paired with their lines.
func (p *Plan) sumOfOrder(rows []rowDigest) (sum int64) {
	counts := func(row rowDigest) bool {
		action := p.Rows[row.ref].Action
		return !row.is(rejected|ruledCopy) && action != ExactCopy && action != DifferingCopy
	}
	sale := func(row rowDigest) bool { return counts(row) && !row.is(refund) }
	liveSale := func(row rowDigest) bool { return sale(row) && !row.is(cancelled) }
	if slices.ContainsFunc(rows, sale) && !slices.ContainsFunc(rows, liveSale) {
		return 0 // its refunds stay out too, or the sale would be taken out twice
	}
	counted := map[int64]bool{}
	for _, row := range rows {
		if !counts(row) || row.is(cancelled) {
			continue
		}
		if p.Rows[row.ref].WholeOrder && !row.is(restored) {
			if counted[row.amount] {
				continue
			}
			counted[row.amount] = true
		}
		sum += row.amount
	}
	return sum
}
