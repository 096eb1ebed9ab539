package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// Absent returns a page of the stored lines with no id that an import's file no longer holds.
func (s Imports) Absent(ctx context.Context, id int64, offset, limit int) ([]shop.Values, error) {
	values, err := All(ctx, s.db.readers, func(v *shop.Values) []any { return append(valueTargets(v), &v.Comment) },
		"SELECT "+valueColumns+", "+commentColumn+` FROM lines
		WHERE id IN (SELECT line_id FROM absent_lines WHERE import_id = ?) ORDER BY date, time, id LIMIT ? OFFSET ?`,
		id, limit, offset)
	return values, s.db.explain(err)
}

// DecideAbsent keeps or removes those lines. Undoing the import brings removed ones back.
func (s Imports) DecideAbsent(ctx context.Context, id int64, remove bool) error {
	return s.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		absent, err := Column[int64](ctx, tx, "DELETE FROM absent_lines WHERE import_id = ? RETURNING line_id", id)
		if err != nil || !remove {
			return err
		}
		orders, err := ordersOf(ctx, tx, absent)
		if err != nil {
			return err
		}
		lines, err := linesOfOrders(ctx, tx, orders)
		if err != nil {
			return err
		}
		slices.Sort(absent)
		lines = slices.DeleteFunc(lines, func(l shop.Line) bool { _, gone := slices.BinarySearch(absent, l.ID); return gone })
		shop.Recount(lines)
		if _, err := tx.ExecContext(ctx, "UPDATE imports SET removed = removed + ? WHERE id = ?", len(absent), id); err != nil {
			return err
		}
		if err := touch(ctx, tx, ordersRevision); err != nil {
			return err
		}
		return rewriteLines(ctx, tx, id, lines, absent)
	})
}
