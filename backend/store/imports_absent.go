package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// Absent returns a page of the stored lines that an import's file no longer holds.
func (s Imports) Absent(ctx context.Context, id int64, offset, limit int) ([]shop.Values, error) {
	values, err := All(ctx, s.db.readers, func(v *shop.Values) []any { return append(valueTargets(v), &v.Comment) },
		"SELECT "+valueColumns+", "+commentColumn+` FROM lines
		WHERE id IN (SELECT line_id FROM absent_lines WHERE import_id = ?) ORDER BY date, time, id LIMIT ? OFFSET ?`,
		id, limit, offset)
	return values, s.db.explain(err)
}

// DecideAbsent keeps those lines for good, or removes them. Undoing the import brings removed ones back.
func (s Imports) DecideAbsent(ctx context.Context, id int64, remove bool) error {
	return s.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		absent, err := Column[int64](ctx, tx, "DELETE FROM absent_lines WHERE import_id = ? RETURNING line_id", id)
		if err != nil {
			return err
		}
		if !remove {
			return keepLines(ctx, tx, absent)
		}
		if _, err := tx.ExecContext(ctx, "UPDATE imports SET removed = removed + ? WHERE id = ?", len(absent), id); err != nil {
			return err
		}
		return removeLines(ctx, tx, id, absent)
	})
}

// Kept returns, sorted, the lines that the owner kept though a file no longer held them.
func (s Lines) Kept(ctx context.Context) ([]int64, error) {
	lines, err := Column[int64](ctx, s.db.readers, "SELECT line_id FROM kept_lines ORDER BY line_id")
	return lines, s.db.explain(err)
}

// Values returns the values of some lines, the earliest first, up to a limit.
func (s Lines) Values(ctx context.Context, lines []int64, limit int) ([]shop.Values, error) {
	values, err := All(ctx, s.db.readers, func(v *shop.Values) []any { return append(valueTargets(v), &v.Comment) },
		"SELECT "+valueColumns+", "+commentColumn+` FROM lines
		WHERE id IN (SELECT value FROM json_each(?)) ORDER BY date, time, id LIMIT ?`, List(lines), limit)
	return values, s.db.explain(err)
}

func keepLines(ctx context.Context, tx *sql.Tx, lines []int64) error {
	_, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO kept_lines SELECT id FROM lines WHERE id IN (SELECT value FROM json_each(?))", List(lines))
	return err
}

// removeLines removes lines on behalf of an import, and recounts what is left of their orders.
func removeLines(ctx context.Context, tx *sql.Tx, importID int64, removed []int64) error {
	if len(removed) == 0 {
		return nil
	}
	orders, err := ordersOf(ctx, tx, removed)
	if err != nil {
		return err
	}
	lines, err := linesOfOrders(ctx, tx, orders)
	if err != nil {
		return err
	}
	removed = slices.Sorted(slices.Values(removed))
	lines = slices.DeleteFunc(lines, func(l shop.Line) bool { _, gone := slices.BinarySearch(removed, l.ID); return gone })
	shop.Recount(lines)
	return rewriteLines(ctx, tx, importID, lines, removed)
}
