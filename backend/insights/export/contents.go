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
	messages bool
}

// kindMessages is a kind of line, though of no file.
const kindMessages shop.Kind = "messages"

type lineKinds string

const (
	onlyOrders       lineKinds = "orders"
	onlyReviews      lineKinds = "reviews"
	ordersAndReviews lineKinds = "both"
)

// contents asks the database, so that an export with no filter needs no snapshot.
func (s Selection) contents(ctx context.Context) (contents, error) {
	var orders, reviews bool
	c := contents{kinds: ordersAndReviews}
	err := store.One(ctx, s.DB.Reader(), []any{&orders, &reviews, &c.branches, &c.messages}, `SELECT EXISTS (SELECT 1 FROM lines WHERE NOT review),
		EXISTS (SELECT 1 FROM lines WHERE review), EXISTS (SELECT 1 FROM lines WHERE branch <> ''), EXISTS (SELECT 1 FROM lines WHERE message)`)
	switch {
	case !reviews:
		c.kinds = onlyOrders
	case !orders:
		c.kinds = onlyReviews
	}
	return c, err
}

// columns leaves out for reviews what only a sale has, and in a mix says which each line is.
func (c contents) columns(n names) []column {
	all := columns(n)
	if c.branches {
		all = append(all, column{"export.column.branch", text, 20, func(l *record) any { return l.Branch }})
	}
	if c.kinds == onlyOrders && !c.messages {
		return all
	}
	all[0].heading = "export.column.number"
	if c.kinds == onlyReviews {
		ofSales := []string{"export.column.quantity", "export.column.total", "export.column.status"}
		return slices.DeleteFunc(all, func(column column) bool { return slices.Contains(ofSales, column.heading) })
	}
	kinds := map[shop.Kind]string{
		shop.KindOrders: n.Say("export.column.order", nil), shop.KindReviews: n.Say("export.column.review", nil),
		kindMessages: n.Say("export.column.message", nil),
	}
	return append(all, column{"export.column.kind", text, 10, func(l *record) any { return kinds[l.Kind] }})
}
