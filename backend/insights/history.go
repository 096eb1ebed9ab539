package insights

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// CustomerHistory is what one customer had ordered and said, up to one of their orders.
type CustomerHistory struct {
	Earlier    int             `json:"earlier"`    // orders before that one, cancelled ones too
	Complaints int             `json:"complaints"` // in those
	Later      int             `json:"later"`      // orders after it
	Orders     []CustomerOrder `json:"orders"`     // a stretch of that order and the earlier ones, newest first
}

// CustomerOrder is one order of a CustomerHistory.
type CustomerOrder struct {
	Order     string             `json:"order_id"`
	Date      string             `json:"date"`
	Precision shop.DatePrecision `json:"date_precision,omitempty"`
	Products  []string           `json:"products"`
	Cents     shop.Maybe[int64]  `json:"total_cents"`
	Cancelled bool               `json:"cancelled"`
	Comments  []Comment          `json:"comments"`
}

// CustomerHistory returns the history of a line's customer. It is empty if the line has no phone, or a shared one.
func (e *Engine) CustomerHistory(ctx context.Context, line int64, offset, limit int) (history CustomerHistory, err error) {
	s, err := e.current(ctx)
	if err != nil {
		return history, err
	}
	i, found := slices.BinarySearch(s.id, line)
	if !found || s.customer[i] == 0 || s.allVisits().customers[s.customer[i]].isSharedPhone() {
		return history, nil
	}
	orders := s.ordersOf(s.customer[i])
	history.Later = slices.IndexFunc(orders, func(lines []int32) bool { return slices.Contains(lines, int32(i)) })
	orders = orders[history.Later:]
	history.Earlier = len(orders) - 1
	for _, i := range slices.Concat(orders[1:]...) {
		if s.counts[i].comment && s.labels[i].tone == negativeTone {
			history.Complaints++
		}
	}
	orders = orders[min(offset, len(orders)):]
	history.Orders, err = s.describeOrders(ctx, e.db.Reader(), orders[:min(limit, len(orders))])
	return history, err
}

// ordersOf returns the lines of each of a customer's orders. The newest order comes first, and its oldest line.
func (l *lineTable) ordersOf(code int32) (orders [][]int32) {
	places := map[int32]int{} // by basket
	for _, i := range slices.Backward(l.newest) {
		if l.customer[i] != code {
			continue
		}
		place, known := places[l.basket[i]]
		if !known || l.basket[i] == 0 {
			place, orders = len(orders), append(orders, nil)
			places[l.basket[i]] = place
		}
		orders[place] = append(orders[place], i)
	}
	slices.Reverse(orders)
	return orders
}

func (s *snapshot) describeOrders(ctx context.Context, q store.Querier, orders [][]int32) ([]CustomerOrder, error) {
	stored, err := s.readOrders(ctx, q, slices.Concat(orders...))
	if err != nil {
		return nil, err
	}
	list := make([]CustomerOrder, len(orders))
	for n, lines := range orders {
		first, state := lines[0], s.highestState(lines)
		o := CustomerOrder{
			Order: stored[s.id[first]].number, Date: s.day[first].String(), Precision: precisions[s.precision[first]],
			Cancelled: state == cancelledOrder,
		}
		for _, product := range s.productsOf(int(first)) {
			if name := s.products.shown[product]; name != "" {
				o.Products = append(o.Products, name)
			}
		}
		var commented []int32
		for _, i := range lines {
			o.Cents.V, o.Cents.Valid = o.Cents.V+s.cents[i], state == pricedOrder
			if s.counts[i].comment {
				commented = append(commented, i)
			}
		}
		if o.Comments, err = s.commentsAt(ctx, q, commented); err != nil {
			return nil, err
		}
		list[n] = o
	}
	return list, nil
}

// storedOrder is what names an order and its customer. It is only ever displayed, and so stays in the database.
type storedOrder struct {
	number, customer string
}

// readOrders returns the orders of those lines, by the lines' ids.
func (l *lineTable) readOrders(ctx context.Context, q store.Querier, lines []int32) (map[int64]storedOrder, error) {
	ids := make([]int64, len(lines))
	for n, i := range lines {
		ids[n] = l.id[i]
	}
	var id int64
	var order storedOrder
	var ofFirstLine string
	found := make(map[int64]storedOrder, len(ids))
	return found, store.Each(ctx, q, []any{&id, &order.number, &order.customer, &ofFirstLine}, func() error {
		found[id] = storedOrder{order.number, cmp.Or(order.customer, ofFirstLine)}
		return nil
	}, `SELECT id, number, customer, coalesce((SELECT customer FROM lines AS head WHERE head.id = lines.order_id), '')
		FROM lines WHERE id IN (SELECT value FROM json_each(?))`, store.List(ids))
}
