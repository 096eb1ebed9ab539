package store

import (
	"context"
	"database/sql"
)

// laterDelivered selects the imports of deliveries that came after the import ?1, and namedLater the lines that they name.
// Each of their rows has a span of its own.
const (
	laterDelivered = "SELECT id FROM imports WHERE delivered AND id > ?1"
	namedLater     = "SELECT first_line FROM row_spans WHERE import_id IN (" + laterDelivered + ")"
)

// spareDelivered takes out of an import's undo the lines that deliveries have named since: nobody can send those again.
// It returns their orders, which must be recounted after the undo.
func spareDelivered(ctx context.Context, tx *sql.Tx, id int64) ([]int64, error) {
	later, err := Column[int64](ctx, tx, laterDelivered, id)
	if err != nil || len(later) == 0 {
		return nil, err
	}
	orders, err := Column[int64](ctx, tx, `SELECT DISTINCT order_id FROM lines WHERE id IN (`+namedLater+`) AND (import_id <= ?1 OR order_id <> id)`, id)
	if err != nil {
		return nil, err
	}
	if _, err := tx.ExecContext(ctx, adoptNamedLines, id); err != nil {
		return nil, err
	}
	return orders, mergeRemovedOrders(ctx, tx, id, later)
}

// adoptNamedLines makes the first delivery that named a line of the import the one that added it.
// A line that the import only changed stays as the deliveries left it, and one that they replaced stays removed.
const adoptNamedLines = `
	UPDATE row_spans SET outcome = 'added' WHERE (import_id, position) IN (
		SELECT import_id, position FROM (
			SELECT s.import_id, position, row_number() OVER (PARTITION BY first_line ORDER BY s.import_id, position) AS nth
			FROM row_spans s CROSS JOIN lines l ON l.id = first_line
			WHERE s.import_id IN (` + laterDelivered + `) AND l.import_id = ?1)
		WHERE nth = 1);
	UPDATE lines SET import_id = s.import_id FROM row_spans s
	WHERE s.import_id IN (` + laterDelivered + `) AND s.outcome = 'added' AND lines.id = s.first_line AND lines.import_id = ?1;
	UPDATE imports SET (added, updated, unchanged) = (
		SELECT sum(outcome = 'added'), sum(outcome = 'updated'), sum(outcome = 'unchanged') FROM row_spans WHERE import_id = imports.id)
	WHERE id IN (` + laterDelivered + `);
	DELETE FROM former_lines WHERE changed_by IN (` + laterDelivered + `) AND import_id = ?1 AND id NOT IN (` + namedLater + `);
	DELETE FROM former_lines WHERE changed_by = ?1
	AND id IN (` + namedLater + ` UNION ALL SELECT id FROM former_lines WHERE changed_by IN (` + laterDelivered + `) AND id NOT IN (SELECT id FROM lines))`
