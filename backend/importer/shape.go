package importer

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// periods runs from the coarsest to the finest.
var periods = []shop.Period{shop.Never, shop.Yearly, shop.Monthly, shop.Daily}

func finer(a, b shop.Period) shop.Period {
	return periods[max(slices.Index(periods, a), slices.Index(periods, b))]
}

// restarts returns how often the numbering restarts within the file: the coarsest period that explains
// why ids come with several dates. Unless the owner has said that it does, it must plainly do so.
func (c *census) restarts(declared bool) shop.Period {
	reused, _ := c.reuse(shop.Daily)
	if reused == 0 {
		return shop.Never
	}
	for _, period := range periods[1:] {
		explained, outsideLargest := c.reuse(period)
		if explained*10 < reused*9 {
			continue
		}
		if declared || explained*2 > outsideLargest && (explained >= 2 || period != shop.Daily) {
			return period
		}
		break
	}
	return shop.Never
}

// reuse counts the times that an id comes back in another period, and the orders outside the
// largest period, which is how many would if the numbering restarted.
func (c *census) reuse(period shop.Period) (reused, outsideLargest int) {
	sizes, largest := map[columns.Day]int{}, 0
	var previous *sighting
	for s := range sales(c.sightings) {
		if s.day == 0 || previous != nil && compareOrders(previous, s, period) == 0 {
			continue
		}
		if previous != nil && previous.key == s.key {
			reused++
		}
		sizes[s.day.In(period)]++
		largest, outsideLargest, previous = max(largest, sizes[s.day.In(period)]), outsideLargest+1, s
	}
	return reused, outsideLargest - largest
}

// shape counts the signs of what a row and an amount stand for.
type shape struct {
	orders   int
	mixed    int // orders of several products
	repeated int // of those, with the same amount on every line
	itemised int // of those, with different amounts
}

func (c *census) shape(period shop.Period, hasProduct bool) shape {
	var found shape
	var suspects [][]sighting
	for order := range orders(c.sightings, nil, period) {
		var first *sighting
		var products, amounts, unpriced bool // whether they vary
		for s := range sales(order) {
			if first == nil {
				first = s
				found.orders++
			}
			products = products || s.product != first.product
			amounts = amounts || s.amount != first.amount
			unpriced = unpriced || !s.is(priced)
		}
		if !products && (hasProduct || !amounts) {
			continue
		}
		switch found.mixed++; {
		case unpriced:
		case amounts:
			found.itemised++
		default:
			suspects = append(suspects, order)
		}
	}
	found.repeated = c.notPrices(suspects, period)
	return found
}

type price struct {
	product uint32
	amount  int64
}

// notPrices counts the orders whose repeated amount is not simply what one of their products costs when bought alone.
func (c *census) notPrices(suspects [][]sighting, period shop.Period) int {
	if len(suspects) == 0 {
		return 0
	}
	alone := map[price]bool{}
	for order := range orders(c.sightings, nil, period) {
		if len(order) == 1 {
			alone[price{order[0].product, order[0].amount}] = true
		}
	}
	return len(slices.DeleteFunc(suspects, func(order []sighting) bool {
		return slices.ContainsFunc(order, func(s sighting) bool { return alone[price{s.product, s.amount}] })
	}))
}

// rows says that rows are lines if ids commonly repeat with different products, and otherwise nothing.
func (s shape) rows() shop.RowKind {
	if s.mixed > 0 && s.mixed*3 >= s.orders || s.mixed >= 2 && s.mixed*20 >= s.orders {
		return shop.RowsAreLines
	}
	return ""
}

// amounts says nothing of a file that has no order of several priced lines.
func (s shape) amounts() shop.AmountKind {
	switch {
	case s.repeated > 20*s.itemised:
		return shop.AmountPerOrder
	case s.itemised > 0:
		return shop.AmountPerLine
	}
	return ""
}
