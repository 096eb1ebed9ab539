package store

import (
	"context"

	"tanda/backend/shop"
)

// Lines reads the stored lines for an import to match against.
type Lines struct{ db *DB }

// Lines returns that part of the database.
func (db *DB) Lines() Lines { return Lines{db} }

// Each visits every line, with the fields that identify it but without its comment. The line is reused.
func (s Lines) Each(ctx context.Context, visit func(*shop.Line)) error {
	var l shop.Line
	targets := append(valueTargets(&l.Values), (*reference)(&l.Text), &l.ID, &l.Order, &l.Source, &l.WholeOrder, &l.Restored, &l.RuledCopy)
	return s.db.explain(Each(ctx, s.db.readers, targets, func() error { visit(&l); return nil },
		"SELECT "+valueColumns+", text_id, id, order_id, source_id, whole_order, restored, ruled_copy FROM lines"))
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

func ordersOf(ctx context.Context, q Querier, lines []int64) ([]int64, error) {
	return Column[int64](ctx, q, "SELECT DISTINCT order_id FROM lines WHERE id IN (SELECT value FROM json_each(?))", List(lines))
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
