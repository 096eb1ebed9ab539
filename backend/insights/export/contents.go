package export

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// contents is what a data folder holds, which names an export's sheet and chooses its columns.
type contents struct {
	kinds    lineKinds
	branches bool
}

type lineKinds string

const (
	onlyOrders       lineKinds = "orders"
	onlyReviews      lineKinds = "reviews"
	ordersAndReviews lineKinds = "both"
)

// contents asks the database, so that an export with no filter needs no snapshot.
func (s Selection) contents(ctx context.Context) (contents, error) {
	var orders, reviews, branches bool
	err := store.One(ctx, s.DB.Reader(), []any{&orders, &reviews, &branches}, `SELECT EXISTS (SELECT 1 FROM lines WHERE NOT review),
		EXISTS (SELECT 1 FROM lines WHERE review), EXISTS (SELECT 1 FROM lines WHERE branch <> '')`)
	switch {
	case !reviews:
		return contents{onlyOrders, branches}, err
	case !orders:
		return contents{onlyReviews, branches}, err
	}
	return contents{ordersAndReviews, branches}, err
}

// columns leaves out for reviews what only a sale has, and in a mix says which each line is.
func (c contents) columns(n names) []column {
	all := columns(n)
	if c.branches {
		all = append(all, column{"export.column.branch", text, 20, func(l *record) any { return l.Branch }})
	}
	if c.kinds == onlyOrders {
		return all
	}
	all[0].heading = "export.column.number"
	if c.kinds == onlyReviews {
		ofSales := []string{"export.column.quantity", "export.column.total", "export.column.status"}
		return slices.DeleteFunc(all, func(column column) bool { return slices.Contains(ofSales, column.heading) })
	}
	kinds := map[shop.Kind]string{shop.KindOrders: n.Say("export.column.order", nil), shop.KindReviews: n.Say("export.column.review", nil)}
	return append(all, column{"export.column.kind", text, 10, func(l *record) any { return kinds[l.Kind] }})
}
