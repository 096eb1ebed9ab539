package store

import (
	"context"

	"tanda/backend/shop"
)

// SheetRow is a row of her sheet as one of the personal tables holds it.
type SheetRow struct {
	Table                           string
	ImportID, ID                    int64 // its key in that table
	OrderID, TextID                 int64 // 0 for none
	Number, Date, Customer, Comment string
}

// Trace is the hash by which the row is recognised without its customer.
func (r SheetRow) Trace() int64 { return shop.Trace(r.Number, r.Date, r.Comment) }

var selectSheetRows = "SELECT *, " + commentColumn + " FROM (" +
	unionOfPersonal(func(t personalTable) string { return t.orderID + " AS order_id, text_id, number, date, customer" }) + ")"

// EachSheetRow visits the rows of every personal table that meet a condition on order_id, text_id, number, date or customer.
func EachSheetRow(ctx context.Context, q Querier, visit func(SheetRow), condition string, args ...any) error {
	var r SheetRow
	targets := []any{&r.Table, &r.ImportID, &r.ID, &r.OrderID, (*reference)(&r.TextID), &r.Number, &r.Date, &r.Customer, &r.Comment}
	return Each(ctx, q, targets, func() error {
		visit(r)
		return nil
	}, selectSheetRows+" WHERE "+condition, args...)
}
