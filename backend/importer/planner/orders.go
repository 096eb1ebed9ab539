package planner

import (
	"cmp"
	"iter"

	"tanda/backend/shop"
)

// compareOrders is zero for two digests of one order.
func compareOrders(a, b *rowDigest, period shop.Period) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Compare(a.day.In(period), b.day.In(period))
}

// cutOrder takes the digests of one order off the front of a sorted list.
func cutOrder(all []rowDigest, of *rowDigest, period shop.Period) (order, rest []rowDigest) {
	size := 0
	for size < len(all) && compareOrders(&all[size], of, period) == 0 {
		size++
	}
	return all[:size], all[size:]
}

// orders walks two sorted lists together, and yields each order's rows and lines. Either may be empty.
func orders(rows, lines []rowDigest, period shop.Period) iter.Seq2[[]rowDigest, []rowDigest] {
	return func(yield func(rows, lines []rowDigest) bool) {
		for len(rows)+len(lines) > 0 {
			var next *rowDigest
			if len(lines) == 0 || len(rows) > 0 && compareOrders(&rows[0], &lines[0], period) <= 0 {
				next = &rows[0]
			} else {
				next = &lines[0]
			}
			var itsRows, itsLines []rowDigest
			itsRows, rows = cutOrder(rows, next, period)
			itsLines, lines = cutOrder(lines, next, period)
			if !yield(itsRows, itsLines) {
				return
			}
		}
	}
}

// sales yields the digests that tell of an order's own date, products and amounts.
func sales(order []rowDigest) iter.Seq[*rowDigest] {
	return func(yield func(*rowDigest) bool) {
		for i := range order {
			if s := &order[i]; s.is(numbered) && !s.is(refund|rejected) && !yield(s) {
				return
			}
		}
	}
}
