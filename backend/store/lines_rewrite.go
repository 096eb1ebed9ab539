package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// rewriteLines changes and removes lines on behalf of an import, keeping for its undo what they were before it.
func rewriteLines(ctx context.Context, tx *sql.Tx, importID int64, changed []shop.Line, removed []int64) error {
	ids := append([]int64{}, removed...)
	for _, line := range changed {
		ids = append(ids, line.ID)
	}
	if len(ids) == 0 {
		return nil
	}
	if err := touchRows(ctx, tx, ordersRevision, Changes{Lines: rangesOf(ids)}); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT OR IGNORE INTO former_lines (changed_by, `+lineColumns+`)
		SELECT ?1, `+lineColumns+` FROM lines WHERE id IN (SELECT value FROM json_each(?2)) AND import_id <> ?1;
		DELETE FROM lines WHERE id IN (SELECT value FROM json_each(?2))`, importID, List(ids))
	if err != nil {
		return err
	}
	return insertAll(ctx, tx, "INSERT INTO lines ("+lineColumns+")", changed, appendLine)
}

// recountOrders works out anew what counts in some orders. It keeps nothing for an undo.
func recountOrders(ctx context.Context, tx *sql.Tx, orders []int64) error {
	before, err := linesOfOrders(ctx, tx, orders)
	if err != nil {
		return err
	}
	after := slices.Clone(before)
	shop.Recount(after)
	var changed []shop.Line
	for i, line := range after {
		if line != before[i] {
			changed = append(changed, line)
		}
	}
	return insertAll(ctx, tx, "INSERT OR REPLACE INTO lines ("+lineColumns+")", changed, appendLine)
}

// rewriteOrder recounts and stores one order on behalf of the last import that changed it, whose undo then puts all of it back.
func rewriteOrder(ctx context.Context, tx *sql.Tx, order []shop.Line) error {
	last, err := lastImportOf(ctx, tx, order)
	if err != nil {
		return err
	}
	return rewriteOrderFor(ctx, tx, last, order)
}

func rewriteOrderFor(ctx context.Context, tx *sql.Tx, importID int64, order []shop.Line) error {
	shop.Recount(order)
	return rewriteLines(ctx, tx, importID, order, nil)
}

// lastImportOf returns the last import that added or changed a line of the order.
func lastImportOf(ctx context.Context, tx *sql.Tx, order []shop.Line) (last int64, err error) {
	var ids []int64
	for _, line := range order {
		ids, last = append(ids, line.ID), max(last, line.Import)
	}
	err = tx.QueryRowContext(ctx, `
		SELECT coalesce(max(changed_by), ?1) FROM former_lines WHERE id IN (SELECT value FROM json_each(?2))
		AND changed_by IN (SELECT id FROM imports WHERE id > ?1 AND state <> 'undone')`, last, List(ids)).Scan(&last)
	return last, err
}
