package planner

import (
	"slices"

	"tanda/backend/shop"
)

// Likeness is how a file compares with what its source has stored.
type Likeness struct {
	Shared      int // orders that both have
	Overwritten int // of those, the ones that would keep none of their lines' products and amounts
	// Unfamiliar says that it shares no order, and sells other products or at quite other prices.
	Unfamiliar bool
}

const (
	enoughLines     = 10 // to know what a shop sells
	enoughRows      = 3
	otherPriceRatio = 10
)

// Compare holds a file against its source's lines.
func Compare(scan *FileScan, stored Lines, period shop.Period) (l Likeness) {
	if len(stored) == 0 {
		return l
	}
	for rows, lines := range orders(scan.digests, stored, period) {
		if len(rows) == 0 || len(lines) == 0 {
			continue
		}
		l.Shared++
		if firstSale(rows) != nil && firstSale(lines) != nil && !keepsALine(rows, lines) {
			l.Overwritten++
		}
	}
	if l.Shared == 0 && len(stored) >= enoughLines && len(scan.digests) >= enoughRows {
		l.Unfamiliar = sellsOtherProducts(scan.digests, stored) || sellsAtOtherPrices(scan.digests, stored)
	}
	return l
}

// keepsALine reports whether some line keeps its product and amount. Filling in a missing one keeps it.
func keepsALine(rows, lines []rowDigest) bool {
	const compared = 20 // enough to tell, and it keeps a huge order cheap
	for _, line := range lines[:min(len(lines), compared)] {
		if slices.ContainsFunc(rows, func(row rowDigest) bool {
			return (row.product == line.product || line.product == noProduct) && (row.amount == line.amount || !line.is(priced))
		}) {
			return true
		}
	}
	return false
}

var noProduct = uint32(HashText(""))

// sellsOtherProducts is false for a shop whose products seldom repeat, such as cakes made to order.
func sellsOtherProducts(rows, lines []rowDigest) bool {
	sold := map[uint32]bool{}
	for i := range lines {
		sold[lines[i].product] = true
	}
	delete(sold, noProduct)
	return len(sold) > 0 && len(sold)*2 <= len(lines) && !slices.ContainsFunc(rows, func(row rowDigest) bool { return sold[row.product] })
}

func sellsAtOtherPrices(rows, lines []rowDigest) bool {
	now, before := usualAmount(rows), usualAmount(lines)
	return now > 0 && before > 0 && max(now, before) >= otherPriceRatio*min(now, before)
}

// usualAmount is the median of some of the amounts. Digests are in the order of their hashes, so the first are a fair sample.
func usualAmount(digests []rowDigest) int64 {
	const sample = 1000
	var amounts []int64
	for _, digest := range digests[:min(len(digests), sample)] {
		if digest.amount > 0 {
			amounts = append(amounts, digest.amount)
		}
	}
	if len(amounts) == 0 {
		return 0
	}
	slices.Sort(amounts)
	return amounts[len(amounts)/2]
}
