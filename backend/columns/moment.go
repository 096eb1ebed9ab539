package columns

import (
	"fmt"
	"strings"

	"tanda/backend/shop"
)

// Moments is what a sheet with no ids shows of having an order's total on each of its lines.
type Moments struct {
	Likely  bool
	Unsure  bool
	Example string // an amount that repeats, redacted
}

// Moments compares neighbouring rows of one moment. If they share their amount though their products differ,
// and a product's amount changes from one order to the next, the amount is the order's and no price.
func (t Table) Moments(layout Layout) Moments {
	if !layout.MayGoByMoment() {
		return Moments{}
	}
	s := t.sampleOfOrders(layout)
	var found Moments
	shared, differing, timed := 0, 0, false
	for i := 1; i < len(s.records); i++ {
		above, record := &s.records[i-1], &s.records[i]
		switch {
		case s.momentOf(i) != s.momentOf(i-1) || above.Product == record.Product && record.Product != "" || record.Amount.V <= 0 || above.Amount.V <= 0:
		case above.Amount == record.Amount:
			shared++
			timed = timed || record.Clock != 0
			found.Example = shownValue(cellAt(s.Sample[i], layout.Column(shop.FieldTotal)).String())
		default:
			differing++
		}
	}
	named := headerWords().PerOrder.has(bareHeader(layout.header(shop.FieldTotal)))
	noPrices := shared >= 3 && layout.Has(shop.FieldProduct) && s.amountsVary()
	found.Likely = shared > 0 && named && layout.Has(shop.FieldProduct) && (timed || noPrices) || timed && noPrices && shared >= 3*differing
	found.Unsure = found.Likely && !timed || !found.Likely && noPrices && shared*2 >= differing
	return found
}

// MayGoByMoment reports whether only their dates and totals could join a sheet's rows into orders.
func (l Layout) MayGoByMoment() bool {
	return l.Column(shop.FieldID) < 0 && l.Column(shop.FieldDate) >= 0 && l.Has(shop.FieldTotal) && !l.PerUnit && !l.Reviews
}

// momentOf goes by the cells as written, since the order of day and month is not yet known.
func (s rowSample) momentOf(i int) [2]string {
	return [2]string{
		cellAt(s.Sample[i], s.layout.Column(shop.FieldDate)).String(), cellAt(s.Sample[i], s.layout.Column(shop.FieldTime)).String(),
	}
}

// amountsVary reports whether the same quantity of a product mostly comes with another amount.
func (s rowSample) amountsVary() bool {
	type purchase struct {
		product  string
		quantity float64
	}
	last, lead := map[purchase]int64{}, 0
	for _, record := range s.records {
		key := purchase{record.Product, record.Quantity.V}
		switch amount, seen := last[key]; {
		case !seen:
		case amount == record.Amount.V:
			lead--
		default:
			lead++
		}
		last[key] = record.Amount.V
	}
	return lead > 0
}

// numberByMoment names an order by its moment and its total, which stay the same however the sheet is sorted.
func (r *Reader) numberByMoment() {
	record := &r.record
	if record.Day == 0 || record.Fault != "" {
		return
	}
	moment := strings.TrimSpace(record.Day.String() + " " + record.Clock.String())
	switch {
	case record.Amount.Valid:
		record.Number = fmt.Sprintf("%s ($%.2f)", moment, float64(record.Amount.V)/100)
	case strings.HasPrefix(r.openNumber, moment):
		record.Number = r.openNumber
	}
}
