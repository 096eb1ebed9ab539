package shop

import (
	"cmp"
	"slices"
)

// Totals are the figures of everything stored.
type Totals struct {
	Orders     int            `json:"orders"`
	Lines      int            `json:"lines"`
	TotalCents int64          `json:"total_cents"`
	Comments   int            `json:"comments"`
	Reviews    int            `json:"reviews"`
	Rating     Maybe[float64] `json:"rating"` // their mean stars
}

// Recount derives what counts in each line. It must be given every line of the orders that it is given.
// The result depends on neither the order in which the lines arrived nor how often they were counted before.
func Recount(lines []Line) {
	sorted := make([]*Line, 0, len(lines))
	for i := range lines {
		if line := &lines[i]; line.RuledCopy {
			line.CountsOrder, line.CountsComment, line.Total = false, false, Maybe[int64]{}
		} else {
			sorted = append(sorted, line)
		}
	}
	slices.SortFunc(sorted, func(a, b *Line) int { return cmp.Compare(a.Order, b.Order) })
	for len(sorted) > 0 {
		size := 1
		for size < len(sorted) && sorted[size].Order == sorted[0].Order {
			size++
		}
		recountOrder(sorted[:size])
		sorted = sorted[size:]
	}
}

// recountOrder decides which of an order's lines count the order itself, each of its comments and each amount.
func recountOrder(order []*Line) {
	if len(order) == 1 {
		line := order[0]
		line.CountsOrder, line.CountsComment, line.Total = line.IsOrder(), line.Text != 0, line.sold()
		return
	}
	slices.SortFunc(order, leadFirst)
	inherit(order)
	amounts, texts := map[int64]bool{}, map[int64]bool{0: true}
	// Refunding a sale that is already out of the totals would take it out twice.
	void := !order[0].IsRefund() && !slices.ContainsFunc(order, func(l *Line) bool { return !l.IsRefund() && !l.Cancelled })
	for i, line := range order {
		line.CountsOrder = (i == 0 || line.Restored) && line.IsOrder()
		line.CountsComment = !texts[line.Text] || line.Restored && line.Text != 0
		texts[line.Text] = true
		line.Total = line.sold()
		if void {
			line.Total = Maybe[int64]{}
		}
		if line.WholeOrder && line.Total.Valid && !line.Restored {
			if amounts[line.Amount.V] {
				line.Total = Maybe[int64]{}
			}
			amounts[line.Amount.V] = true
		}
	}
}

func (l *Line) sold() Maybe[int64] {
	if l.Cancelled || l.Review {
		return Maybe[int64]{}
	}
	return l.Amount
}

// leadFirst puts first the line that will stand for the order: a priced sale, if there is one.
func leadFirst(a, b *Line) int {
	lateness := func(l *Line) int {
		switch {
		case !l.IsOrder():
			return 4
		case l.Restored:
			return 3
		case l.IsRefund():
			return 2
		case !l.Amount.Valid:
			return 1
		}
		return 0
	}
	return cmp.Or(
		cmp.Compare(lateness(a), lateness(b)),
		cmp.Compare(a.Product, b.Product),
		cmp.Compare(a.Quantity.V, b.Quantity.V),
		cmp.Compare(a.Amount.V, b.Amount.V),
		cmp.Compare(a.ID, b.ID),
	)
}

// inherit fills in what exports write on an order's first line only.
func inherit(order []*Line) {
	var shared Values
	for _, line := range order {
		if shared.Date == "" {
			shared.Date, shared.Time = line.Date, line.Time
		}
		shared.Channel, shared.Customer = cmp.Or(shared.Channel, line.Channel), cmp.Or(shared.Customer, line.Customer)
	}
	for _, line := range order {
		if line.Date == "" && shared.Date != "" {
			line.Date, line.Time = shared.Date, shared.Time
		}
		line.Channel, line.Customer = cmp.Or(line.Channel, shared.Channel), cmp.Or(line.Customer, shared.Customer)
		if !line.Amount.Valid && order[0].Amount.Valid {
			line.Cancelled = line.Cancelled || order[0].Cancelled
		}
	}
}
