package webhook

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// recentDays is how far from today a date may be to tell its day from its month. Its other reading is a month away or more.
const recentDays = 7

// conventionsOf decides how a body writes dates and money. Nobody is there to ask, so what it leaves open is refused.
func conventionsOf(named []columns.Named, today columns.Day) (columns.Conventions, error) {
	var evidence columns.Evidence
	readRecords(named, columns.Conventions{}, &evidence)
	conventions, err := evidence.Verdict(columns.Conventions{}, columns.Conventions{})
	if shop.CodeOf(err) == shop.AmbiguousDates {
		conventions, err = evidence.Verdict(columns.Conventions{DateOrder: recentOrder(named, today)}, columns.Conventions{})
	}
	switch code := shop.CodeOf(err); code {
	case shop.AmbiguousDates:
		return conventions, shop.Fail(code, "webhook.ambiguous_date", nil)
	case shop.AmbiguousAmounts:
		return conventions, shop.Fail(code, "webhook.ambiguous_amount", nil)
	}
	return conventions, err
}

// recentOrder returns the order of day and month that makes every date a recent one, if there is such an order.
func recentOrder(named []columns.Named, today columns.Day) shop.DateOrder {
	for _, order := range []shop.DateOrder{shop.DayFirst, shop.MonthFirst} {
		records := readRecords(named, columns.Conventions{DateOrder: order}, new(columns.Evidence))
		if !slices.ContainsFunc(records, func(r columns.Record) bool { return r.Day != 0 && columns.DaysApart(r.Day, today) > recentDays }) {
			return order
		}
	}
	return ""
}
