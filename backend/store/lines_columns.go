package store

import (
	"tanda/backend/shop"
)

// The columns that lines, former_lines and rows_aside share, and then those that only the first two have.
// Named in the table's own order, they spare SQLite a copy of each inserted row.
const (
	firstValueColumns = "number, date, time, channel, product, quantity, amount_cents, customer, rating, cancelled"
	laterValueColumns = "review, date_precision, branch, message"
	valueColumns      = firstValueColumns + ", " + laterValueColumns
	lineColumns       = "id, " + firstValueColumns + ", text_id, order_id, source_id, import_id, scope, whole_order, restored, " +
		"ruled_copy, total_cents, counts_order, counts_comment, " + laterValueColumns

	commentColumn = "coalesce((SELECT body FROM texts WHERE texts.id = text_id), '')"
)

func firstValueTargets(v *shop.Values) []any {
	return []any{&v.Number, &v.Date, &v.Time, &v.Channel, &v.Product, &v.Quantity, &v.Amount, &v.Customer, &v.Rating, &v.Cancelled}
}

func laterValueTargets(v *shop.Values) []any {
	return []any{&v.Review, (*string)(&v.Precision), &v.Branch, &v.Message}
}

func valueTargets(v *shop.Values) []any { return append(firstValueTargets(v), laterValueTargets(v)...) }

func appendFirstValues(args []any, v *shop.Values) []any {
	return append(args, v.Number, v.Date, v.Time, v.Channel, v.Product, v.Quantity.OrNil(), v.Amount.OrNil(),
		v.Customer, v.Rating.OrNil(), v.Cancelled)
}

func appendLaterValues(args []any, v *shop.Values) []any {
	return append(args, v.Review, string(v.Precision), v.Branch, v.Message)
}

func appendValues(args []any, v *shop.Values) []any {
	return appendLaterValues(appendFirstValues(args, v), v)
}

func lineTargets(l *shop.Line) []any {
	targets := append(append([]any{&l.ID}, firstValueTargets(&l.Values)...), (*reference)(&l.Text), &l.Order, &l.Source, &l.Import, &l.Scope,
		&l.WholeOrder, &l.Restored, &l.RuledCopy, &l.Total, &l.CountsOrder, &l.CountsComment)
	return append(append(targets, laterValueTargets(&l.Values)...), &l.Comment)
}

func appendLine(args []any, l *shop.Line) []any {
	args = append(appendFirstValues(append(args, l.ID), &l.Values), reference(l.Text).orNil(), l.Order, l.Source, l.Import, l.Scope,
		l.WholeOrder, l.Restored, l.RuledCopy, l.Total.OrNil(), l.CountsOrder, l.CountsComment)
	return appendLaterValues(args, &l.Values)
}

// reference is the id of another row, where zero is stored as NULL.
type reference int64

func (r *reference) Scan(value any) error {
	id, _ := value.(int64)
	*r = reference(id)
	return nil
}

func (r reference) orNil() any {
	if r == 0 {
		return nil
	}
	return int64(r)
}
