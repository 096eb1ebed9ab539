package planner

import (
	"cmp"
	"slices"

	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// ChooseKinds returns the reading with what a row and an amount stand for: by the owner's choice,
// or else by the headers, the file's orders, or the source's last reading.
func ChooseKinds(r parse.Reading, scan *FileScan, chosenRows shop.RowKind, last parse.Reading) parse.Reading {
	shape := scan.shape(r.Period, parse.SetOf(r.Fields()).Product)
	hintedRows, hintedAmounts := r.Layouts[0].Hints()
	r.Chosen.Rows = cmp.Or(chosenRows, last.Chosen.Rows)
	r.Rows = cmp.Or(r.Chosen.Rows, hintedRows, shape.rows(), last.Rows, shop.RowsAreOrders)
	r.Amounts = cmp.Or(r.Chosen.Amounts, hintedAmounts, shape.amounts(), last.Amounts)
	// One small file does not overturn what many orders showed.
	outweighed := r.Chosen.Amounts == "" && hintedAmounts == "" && last.Itemised && shape.repeated < 20
	if outweighed || r.Amounts == "" || r.Amounts == shop.AmountPerUnit && !r.Layouts[0].PerUnit {
		r.Amounts = shop.AmountPerLine
	}
	r.Itemised = r.Amounts == shop.AmountPerLine && (last.Itemised || shape.itemised > 0)
	return r
}

// shape counts the signs of what a row and an amount stand for.
type shape struct {
	orders   int
	mixed    int // orders of several products
	repeated int // of those, with the same amount on every line
	itemised int // of those, with different amounts
}

func (scan *FileScan) shape(period shop.Period, hasProduct bool) shape {
	var found shape
	var suspects [][]rowDigest
	for order := range orders(scan.digests, nil, period) {
		var first *rowDigest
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
		found.mixed++
		switch {
		case unpriced:
		case amounts:
			found.itemised++
		default:
			suspects = append(suspects, order)
		}
	}
	found.repeated = scan.notPrices(suspects, period)
	return found
}

type price struct {
	product uint32
	amount  int64
}

// notPrices counts the orders whose repeated amount is not simply what one of their products costs when bought alone.
func (scan *FileScan) notPrices(suspects [][]rowDigest, period shop.Period) int {
	if len(suspects) == 0 {
		return 0
	}
	alone := map[price]bool{}
	for order := range orders(scan.digests, nil, period) {
		if len(order) == 1 {
			alone[price{order[0].product, order[0].amount}] = true
		}
	}
	return len(slices.DeleteFunc(suspects, func(order []rowDigest) bool {
		return slices.ContainsFunc(order, func(s rowDigest) bool { return alone[price{s.product, s.amount}] })
	}))
}

// rows returns RowsAreLines if ids commonly repeat with different products, and otherwise "".
func (s shape) rows() shop.RowKind {
	if s.mixed > 0 && s.mixed*3 >= s.orders || s.mixed >= 2 && s.mixed*20 >= s.orders {
		return shop.RowsAreLines
	}
	return ""
}

// amounts returns "" for a file that has no order of several priced lines.
func (s shape) amounts() shop.AmountKind {
	switch {
	case s.repeated > 20*s.itemised:
		return shop.AmountPerOrder
	case s.itemised > 0:
		return shop.AmountPerLine
	}
	return ""
}
