package importer

import "slices"

// sumOfOrder returns what the rows of one numbered order add to the sales, once they are paired with their lines.
func (p *plan) sumOfOrder(rows []sighting) (sum int64) {
	counts := func(row sighting) bool {
		part := p.Roles[row.at].Part
		return !row.is(rejected|ruledCopy) && part != exactCopy && part != differingCopy
	}
	sale := func(row sighting) bool { return counts(row) && !row.is(refund) }
	liveSale := func(row sighting) bool { return sale(row) && !row.is(cancelled) }
	if slices.ContainsFunc(rows, sale) && !slices.ContainsFunc(rows, liveSale) {
		return 0 // its refunds stay out too, or the sale would be taken out twice
	}
	counted := map[int64]bool{}
	for _, row := range rows {
		if !counts(row) || row.is(cancelled) {
			continue
		}
		if p.Roles[row.at].WholeOrder && !row.is(restored) {
			if counted[row.amount] {
				continue
			}
			counted[row.amount] = true
		}
		sum += row.amount
	}
	return sum
}
