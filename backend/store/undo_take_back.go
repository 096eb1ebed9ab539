package store

import (
	"context"
	"database/sql"
	"slices"
)

// takeBack removes what one import added and puts back what it changed. No later file may have changed anything.
func takeBack(ctx context.Context, tx *sql.Tx, id int64) error {
	delivered, err := spareDelivered(ctx, tx, id)
	if err != nil {
		return err
	}
	earlierOrders, err := Column[int64](ctx, tx, `
		SELECT order_id FROM former_lines WHERE changed_by = ?1
		UNION SELECT order_id FROM lines WHERE import_id = ?1 AND order_id < (SELECT min(id) FROM lines WHERE import_id = ?1)`, id)
	if err != nil {
		return err
	}
	// Whether a line is a copy is her word and not the file's, so it stays.
	_, err = tx.ExecContext(ctx, `
		UPDATE former_lines SET ruled_copy = l.ruled_copy FROM lines l
		WHERE changed_by = ?1 AND l.id = former_lines.id AND l.ruled_copy <> former_lines.ruled_copy;
		DELETE FROM lines WHERE import_id = ?1;
		INSERT OR REPLACE INTO lines (`+lineColumns+`) SELECT `+lineColumns+` FROM former_lines WHERE changed_by = ?1;
		DELETE FROM former_lines WHERE changed_by = ?1;
		DELETE FROM row_spans WHERE import_id = ?1;
		DELETE FROM rows_aside WHERE import_id = ?1;
		DELETE FROM import_plans WHERE import_id = ?1;
		DELETE FROM absent_lines WHERE import_id = ?1;
		UPDATE alerts SET state = 'resolved' WHERE import_id = ?1;
		UPDATE imports SET state = 'undone', path = '' WHERE id = ?1`, id)
	if err != nil {
		return err
	}
	// An erasure, or her word on a copy, may have changed what counts in the lines that came back.
	const ordersInMemory = 2000
	for orders := range slices.Chunk(slices.Concat(earlierOrders, delivered), ordersInMemory) {
		if err := recountOrders(ctx, tx, orders); err != nil {
			return err
		}
	}
	return nil
}

// dropLooseEnds withdraws the questions and answers about lines that are gone, and drops the texts that nothing needs.
const dropLooseEnds = `
	DELETE FROM absent_lines WHERE line_id NOT IN (SELECT id FROM lines);
	DELETE FROM kept_lines WHERE line_id NOT IN (SELECT id FROM lines) AND line_id NOT IN (SELECT id FROM former_lines);
	DELETE FROM texts WHERE id NOT IN (
		SELECT text_id FROM lines WHERE text_id IS NOT NULL
		UNION ALL SELECT text_id FROM former_lines WHERE text_id IS NOT NULL
		UNION ALL SELECT text_id FROM rows_aside WHERE text_id IS NOT NULL
		UNION ALL SELECT text_id FROM kept_texts)`
