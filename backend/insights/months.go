package insights

import (
	"context"
	"maps"
	"slices"
)

// ActiveMonth is a month in which something was ordered or reviewed.
type ActiveMonth struct {
	Month     string // 2026-02
	HasOrders bool
}

// ActiveMonths returns the months of what matches the filter, the latest first.
func (e *Engine) ActiveMonths(ctx context.Context, filter Filter) ([]ActiveMonth, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return nil, err
	}
	hasOrders := map[monthCode]bool{}
	for i, marks := range s.marks {
		ordered := s.orderAt(i) > cancelledOrder
		if marks&saleMark != 0 && (ordered || s.counts[i].review) && s.hasMonth(i) {
			month := s.day[i].month()
			hasOrders[month] = hasOrders[month] || ordered
		}
	}
	var months []ActiveMonth
	for _, month := range slices.Backward(slices.Sorted(maps.Keys(hasOrders))) {
		months = append(months, ActiveMonth{month.start().Format("2006-01"), hasOrders[month]})
	}
	return months, nil
}

// OnlyReviews reports whether there are reviews and no orders, so that nothing should be said of sales.
func (h Headline) OnlyReviews() bool { return h.Reviews > 0 && h.Orders+h.Cancelled == 0 }
