package insights

import (
	"cmp"
	"slices"
)

// basketList holds the distinct products of each order that has several lines. Code 0 is no basket.
type basketList struct {
	products []int32
	ends     []int32
}

// productsOf returns the distinct products of a line's order.
func (l *lineTable) productsOf(i int) []int32 {
	if b := l.basket[i]; b != 0 {
		return l.baskets.products[l.baskets.ends[b-1]:l.baskets.ends[b]]
	}
	return l.product[i : i+1]
}

// gatherOrders finds the orders of several lines, given the order of each line.
func (l *lineTable) gatherOrders(orders []int64) {
	lines := sortedBy(rising(len(orders)), orders)
	l.basket, l.baskets.ends = make([]int32, len(orders)), []int32{0}
	for len(lines) > 0 {
		size := leadingRun(lines, orders)
		if size > 1 {
			slices.SortFunc(lines[:size], l.compareInOrder)
			l.addBasket(lines[:size])
		}
		lines = lines[size:]
	}
}

// compareInOrder sorts by product. Within one, the line that stands for the order leads; failing that, the sale before its refund.
func (l *lineTable) compareInOrder(a, b int32) int {
	if l.product[a] != l.product[b] {
		return cmp.Compare(l.product[a], l.product[b])
	}
	return cmp.Or(cmp.Compare(l.counts[b].order, l.counts[a].order), cmp.Compare(l.day[a], l.day[b]), cmp.Compare(a, b))
}

// addBasket makes an order count once among all, and once for each of its products. Its lines come sorted by product.
func (l *lineTable) addBasket(lines []int32) {
	l.shareRating(lines)
	state := l.highestState(lines)
	for _, i := range lines {
		l.basket[i] = int32(len(l.baskets.ends))
		if l.counts[i].order != notAnOrder {
			l.counts[i].order = state
		}
	}
	for len(lines) > 0 {
		same := lines[:leadingRun(lines, l.product)]
		l.baskets.products = append(l.baskets.products, l.product[same[0]])
		l.counts[same[0]].productOrder = l.highestState(same)
		for _, i := range same[1:] {
			if l.counts[i].order == notAnOrder { // a restored copy is an order of its own
				l.counts[i].productOrder = notAnOrder
			}
		}
		lines = lines[len(same):]
	}
	l.baskets.ends = append(l.baskets.ends, int32(len(l.baskets.products)))
}

func (l *lineTable) highestState(lines []int32) (state orderState) {
	for _, i := range lines {
		state = max(state, l.counts[i].productOrder)
	}
	return state
}

// leadingRun counts the leading lines that agree in a column.
func leadingRun[T comparable](lines []int32, column []T) int {
	size := 1
	for size < len(lines) && column[lines[size]] == column[lines[0]] {
		size++
	}
	return size
}
