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
	return cmp.Or(cmp.Compare(a.branch, b.branch), cmp.Compare(a.day.In(period), b.day.In(period)))
}

// cutLike takes the digests that are like one off the front of a sorted list.
func cutLike(all []rowDigest, of *rowDigest, like likeness) (front, rest []rowDigest) {
	size := 0
	for size < len(all) && like(&all[size], of) == 0 {
		size++
	}
	return all[:size], all[size:]
}

// orders walks two sorted lists together, and yields each order's rows and lines. Either may be empty.
func orders(rows, lines []rowDigest, period shop.Period) iter.Seq2[[]rowDigest, []rowDigest] {
	return walk(rows, lines, func(a, b *rowDigest) int { return compareOrders(a, b, period) })
}

// walk yields, group by group, the rows and lines that are alike.
func walk(rows, lines []rowDigest, like likeness) iter.Seq2[[]rowDigest, []rowDigest] {
	return func(yield func(rows, lines []rowDigest) bool) {
		for len(rows)+len(lines) > 0 {
			var next *rowDigest
			if len(lines) == 0 || len(rows) > 0 && like(&rows[0], &lines[0]) <= 0 {
				next = &rows[0]
			} else {
				next = &lines[0]
			}
			var itsRows, itsLines []rowDigest
			itsRows, rows = cutLike(rows, next, like)
			itsLines, lines = cutLike(lines, next, like)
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
