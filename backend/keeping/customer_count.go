package keeping

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// identity is all by which one person's rows are known.
type identity struct {
	shop.Erased
	dates []string // of the orders that its traces stand for
}

// countCustomer counts the orders and comments as the screens do, among the current lines that findCustomerRows would
// find. Those are the named lines and the rest of their orders, so it needs only the first of that function's two passes.
func countCustomer(ctx context.Context, db *store.DB, known identity) (n shop.CustomerCounts, err error) {
	var lines, orders []int64
	err = store.EachSheetRow(ctx, db.Reader(), func(row store.SheetRow) {
		if row.Customer == "" && !slices.Contains(known.Traces, row.Trace()) {
			return
		}
		orders = append(orders, row.OrderID)
		if row.Table == store.LinesTable {
			lines = append(lines, row.ID)
		}
	}, "customer IN (SELECT value FROM json_each(?)) OR customer = '' AND date IN (SELECT value FROM json_each(?))",
		store.List(known.Customers), store.List(known.dates))
	if err != nil {
		return n, db.ExplainRead(err)
	}
	err = store.One(ctx, db.Reader(), []any{&n.Orders, &n.Comments, &n.Reviews}, `
		SELECT count(DISTINCT order_id) FILTER (WHERE NOT review AND NOT message) + coalesce(sum(restored AND order_id <> id AND NOT review), 0),
		       coalesce(sum(counts_comment), 0), coalesce(sum(review), 0)
		FROM lines WHERE id IN (
			SELECT value FROM json_each(?1)
			UNION SELECT id FROM lines WHERE customer = '' AND order_id = id AND id IN (SELECT value FROM json_each(?2))
			UNION SELECT id FROM lines WHERE customer = '' AND order_id <> id AND order_id IN (SELECT value FROM json_each(?2)))`,
		store.List(lines), store.List(orders))
	return n, db.ExplainRead(err)
}
