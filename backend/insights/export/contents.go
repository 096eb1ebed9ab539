package export

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// contents is the kinds of line that a data folder holds, which name an export's sheet and choose its columns.
type contents string

const (
	onlyOrders       contents = "orders"
	onlyReviews      contents = "reviews"
	ordersAndReviews contents = "both"
)

// contents asks the database, so that an export with no filter needs no snapshot.
func (s Selection) contents(ctx context.Context) (contents, error) {
	var orders, reviews bool
	err := store.One(ctx, s.DB.Reader(), []any{&orders, &reviews},
		"SELECT EXISTS (SELECT 1 FROM lines WHERE NOT review), EXISTS (SELECT 1 FROM lines WHERE review)")
	switch {
	case !reviews:
		return onlyOrders, err
	case !orders:
		return onlyReviews, err
	}
	return ordersAndReviews, err
}

// columns leaves out for reviews what only a sale has, and in a mix says which each line is.
func (c contents) columns(n names) []column {
	all := columns(n)
	if c == onlyOrders {
		return all
	}
	all[0].heading = "export.column.number"
	if c == onlyReviews {
		ofSales := []string{"export.column.quantity", "export.column.total", "export.column.status"}
		return slices.DeleteFunc(all, func(column column) bool { return slices.Contains(ofSales, column.heading) })
	}
	kinds := map[shop.Kind]string{shop.KindOrders: n.Say("export.column.order", nil), shop.KindReviews: n.Say("export.column.review", nil)}
	return append(all, column{"export.column.kind", text, 10, func(l *record) any { return kinds[l.Kind] }})
}
