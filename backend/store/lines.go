package store

import (
	"context"

	"tanda/backend/shop"
)

// The columns that lines, former_lines and rows_aside share, and then those that only the first two have.
// Named in the table's own order, they spare SQLite a copy of each inserted row.
const (
	valueColumns = "number, date, time, channel, product, quantity, amount_cents, customer, rating, cancelled"
	lineColumns  = "id, " + valueColumns + ", text_id, order_id, source_id, import_id, scope, whole_order, restored, " +
		"ruled_copy, total_cents, counts_order, counts_comment"

	commentColumn = "coalesce((SELECT body FROM texts WHERE texts.id = text_id), '')"
)

func valueTargets(v *shop.Values) []any {
	return []any{&v.Number, &v.Date, &v.Time, &v.Channel, &v.Product, &v.Quantity, &v.Amount, &v.Customer, &v.Rating, &v.Cancelled}
}

func appendValues(args []any, v *shop.Values) []any {
	return append(args, v.Number, v.Date, v.Time, v.Channel, v.Product, v.Quantity.OrNil(), v.Amount.OrNil(),
		v.Customer, v.Rating.OrNil(), v.Cancelled)
}

func lineTargets(l *shop.Line) []any {
	return append(append([]any{&l.ID}, valueTargets(&l.Values)...), (*reference)(&l.Text), &l.Order, &l.Source, &l.Import, &l.Scope,
		&l.WholeOrder, &l.Restored, &l.RuledCopy, &l.Total, &l.CountsOrder, &l.CountsComment, &l.Comment)
}

func appendLine(args []any, l *shop.Line) []any {
	return append(appendValues(append(args, l.ID), &l.Values), reference(l.Text).orNil(), l.Order, l.Source, l.Import, l.Scope,
		l.WholeOrder, l.Restored, l.RuledCopy, l.Total.OrNil(), l.CountsOrder, l.CountsComment)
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

// Lines reads the stored lines for an import to match against.
type Lines struct{ db *DB }

// Lines returns that view of the database.
func (db *DB) Lines() Lines { return Lines{db} }

// Each visits every line, with the fields that identify it but without its comment. The line is reused.
func (s Lines) Each(ctx context.Context, visit func(*shop.Line)) error {
	var l shop.Line
	targets := append(valueTargets(&l.Values), (*reference)(&l.Text), &l.ID, &l.Order, &l.Source, &l.WholeOrder, &l.Restored)
	return s.db.explain(Each(ctx, s.db.readers, targets, func() error { visit(&l); return nil },
		"SELECT "+valueColumns+", text_id, id, order_id, source_id, whole_order, restored FROM lines"))
}

// OfOrders returns all the lines of the orders.
func (s Lines) OfOrders(ctx context.Context, orders []int64) ([]shop.Line, error) {
	lines, err := linesOfOrders(ctx, s.db.readers, orders)
	return lines, s.db.explain(err)
}

func linesOfOrders(ctx context.Context, q Querier, orders []int64) ([]shop.Line, error) {
	if len(orders) == 0 {
		return nil, nil
	}
	const selectLines = "SELECT " + lineColumns + ", " + commentColumn + " FROM lines"
	return All(ctx, q, lineTargets,
		selectLines+" WHERE order_id = id AND id IN (SELECT value FROM json_each(?1)) UNION ALL "+
			selectLines+" WHERE order_id <> id AND order_id IN (SELECT value FROM json_each(?1))", List(orders))
}

// EachText visits every distinct comment.
func (s Lines) EachText(ctx context.Context, visit func(id int64, body string)) error {
	var text Text
	return s.db.explain(Each(ctx, s.db.readers, []any{&text.ID, &text.Body},
		func() error { visit(text.ID, text.Body); return nil }, "SELECT id, body FROM texts"))
}

// LastIDs returns the highest ids that a line and a text may have had. A receipt can name lines
// that an undo took away, and must not come to name others.
func (s Lines) LastIDs(ctx context.Context) (line, text int64, err error) {
	err = s.db.readers.QueryRowContext(ctx, `
		SELECT max((SELECT coalesce(max(id), 0) FROM lines), (SELECT coalesce(max(id), 0) FROM former_lines),
		           (SELECT coalesce(max(first_line + length - 1), 0) FROM row_spans)),
		       (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'texts')`).Scan(&line, &text)
	return line, text, s.db.explain(err)
}

// Holds reports whether any line counts, and any comment. Unlike Totals, it stops at the first.
func (db *DB) Holds(ctx context.Context) (lines, comments bool, err error) {
	err = db.readers.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM lines WHERE NOT ruled_copy),
		       CASE WHEN EXISTS (SELECT 1 FROM texts) THEN EXISTS (SELECT 1 FROM lines WHERE counts_comment AND NOT ruled_copy) ELSE false END`,
	).Scan(&lines, &comments)
	return lines, comments, db.explain(err)
}

// Totals sums up everything stored.
func (db *DB) Totals(ctx context.Context) (shop.Totals, error) {
	var t shop.Totals
	err := db.readers.QueryRowContext(ctx,
		"SELECT coalesce(sum(counts_order), 0), count(*), coalesce(sum(total_cents), 0), coalesce(sum(counts_comment), 0) FROM lines WHERE NOT ruled_copy",
	).Scan(&t.Orders, &t.Lines, &t.TotalCents, &t.Comments)
	return t, db.explain(err)
}
