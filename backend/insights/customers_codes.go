package insights

import "slices"

// findCustomers gives codes to the customers, of whom there are at most count.
func (l *lineTable) findCustomers(stored []int32, count int) {
	codes, next := make([]int32, count), int32(1)
	l.customer = make([]int32, len(stored))
	for i, code := range stored {
		if code != 0 && codes[code] == 0 {
			codes[code] = next
			next++
		}
		l.customer[i] = codes[code]
	}
	l.firstOrder, l.choices.HasCustomers = slices.Repeat([]int32{noCode}, int(next)), next > 1
}

// spreadCustomers gives the lines of an order its phone, which a sheet may have on only one of them.
func (l *lineTable) spreadCustomers() {
	if len(l.baskets.products) == 0 {
		return
	}
	ofBasket := make([]int32, len(l.baskets.ends))
	for i, basket := range l.basket {
		if basket != 0 && ofBasket[basket] == 0 {
			ofBasket[basket] = l.customer[i]
		}
	}
	for i, basket := range l.basket {
		if l.customer[i] == 0 {
			l.customer[i] = ofBasket[basket]
		}
	}
}

func (l *lineTable) findFirstOrders() {
	for _, i := range l.newest {
		if l.counts[i].order > cancelledOrder {
			l.firstOrder[l.customer[i]] = i
		}
	}
}

// isReturning reports whether a line's customer had ordered on an earlier day or, with no dates to go by, at all.
func (l *lineTable) isReturning(i int32) bool {
	first := l.firstOrder[l.customer[i]]
	switch {
	case first == noCode || first == i:
		return false
	case l.day[i] == 0:
		return l.basket[i] == 0 || l.basket[i] != l.basket[first]
	}
	return l.day[i] > l.day[first]
}
