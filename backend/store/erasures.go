package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"tanda/backend/shop"
)

// Erasures takes customers out of the rows, and records who they were so that no import brings them back.
type Erasures struct{ db *DB }

// Erasures returns that part of the database.
func (db *DB) Erasures() Erasures { return Erasures{db} }

// All returns everyone who has been erased.
func (e Erasures) All(ctx context.Context) (erased shop.Erased, err error) {
	erased.Customers, err = Column[string](ctx, e.db.readers, "SELECT customer FROM erasures")
	if err == nil {
		erased.Traces, err = Column[int64](ctx, e.db.readers, "SELECT trace FROM erased_traces")
	}
	return erased, e.db.explain(err)
}

// Since reports whether anyone was erased at that time or later.
func (e Erasures) Since(ctx context.Context, t time.Time) (found bool, err error) {
	err = e.db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM erasures WHERE erased_at >= ?)", stamp(t)).Scan(&found)
	return found, e.db.explain(err)
}

// RowFinder returns the rows to erase, and the traces by which a later import is to recognise them.
type RowFinder func(context.Context, Querier) (rows []SheetRow, traces []int64, err error)

// Apply erases customers from the rows that find returns, and leaves their sales. Both happen in one transaction.
// The caller holds the Importing lock. The bytes stay on the disk until a sweep, which is due from now on.
func (e Erasures) Apply(ctx context.Context, erased shop.Erased, find RowFinder) error {
	return e.db.writeWithoutCache(ctx, func(ctx context.Context, tx *sql.Tx) error {
		rows, traces, err := find(ctx, tx)
		if err != nil {
			return err
		}
		for _, step := range []func(context.Context, *sql.Tx, []SheetRow) error{dropCorrectionsOf, eraseRows, recountSharedOrders} {
			if err := step(ctx, tx, rows); err != nil {
				return err
			}
		}
		// A text takes its labels and consents with it. The paid texts that an undo left go too,
		// since nothing says any longer who wrote them.
		if _, err := tx.ExecContext(ctx, "DELETE FROM texts WHERE id NOT IN ("+usedTexts+")"); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO erasures (customer, erased_at) SELECT value, ?2 FROM json_each(?1) WHERE true
			ON CONFLICT DO UPDATE SET swept = 0;
			INSERT OR IGNORE INTO erased_traces SELECT value FROM json_each(?3) UNION SELECT value FROM json_each(?4);
			UPDATE revisions SET token = random()`,
			List(erased.Customers), stamp(e.db.Now()), List(erased.Traces), List(traces))
		return err
	})
}

// SweepDue reports whether an erasure's bytes may still be on the disk.
func (e Erasures) SweepDue(ctx context.Context) (due bool, err error) {
	err = e.db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM erasures WHERE NOT swept)").Scan(&due)
	return due, e.db.explain(err)
}

// MarkSwept records that no sweep is due.
func (e Erasures) MarkSwept(ctx context.Context) error {
	return e.db.exec(ctx, "UPDATE erasures SET swept = 1")
}

// keysIn lists the keys of the rows of one table, as JSON pairs.
func keysIn(table string, rows []SheetRow) string {
	keys := [][2]int64{}
	for _, row := range rows {
		if row.Table == table {
			keys = append(keys, [2]int64{row.ImportID, row.ID})
		}
	}
	list, _ := json.Marshal(keys) // numbers always encode
	return string(list)
}

// dropCorrectionsOf spares an order that has since passed to another customer.
func dropCorrectionsOf(ctx context.Context, tx *sql.Tx, rows []SheetRow) error {
	// A safety copy may be from before there were labels.
	if tables, err := Column[string](ctx, tx, "SELECT name FROM sqlite_schema WHERE name = 'corrections'"); len(tables) == 0 {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM corrections WHERE (source_id, number, scope) IN (
		SELECT source_id, number, scope FROM lines WHERE id IN (SELECT value ->> 1 FROM json_each(?1))
		UNION SELECT source_id, number, scope FROM former_lines
		WHERE (changed_by, id) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?2)) AND id NOT IN (SELECT id FROM lines))`,
		keysIn(LinesTable, rows), keysIn(FormerLinesTable, rows))
	return err
}

func eraseRows(ctx context.Context, tx *sql.Tx, rows []SheetRow) error {
	for _, t := range personalTables {
		statement := fmt.Sprintf("UPDATE %s SET %s WHERE (%s, %s) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))",
			t.name, t.erase, t.importID, t.id)
		if _, err := tx.ExecContext(ctx, statement, keysIn(t.name, rows)); err != nil {
			return err
		}
	}
	return nil
}

// recountSharedOrders recounts the orders that also have someone else's lines.
func recountSharedOrders(ctx context.Context, tx *sql.Tx, rows []SheetRow) error {
	var lines, orders []int64
	for _, row := range rows {
		if row.Table == LinesTable {
			lines, orders = append(lines, row.ID), append(orders, row.OrderID)
		}
	}
	shared, err := Column[int64](ctx, tx, `SELECT DISTINCT order_id FROM lines
		WHERE order_id IN (SELECT value FROM json_each(?)) AND id NOT IN (SELECT value FROM json_each(?))`, List(orders), List(lines))
	// Recounting reads today's columns, for which an old safety copy would have to be migrated.
	if err != nil || len(shared) == 0 {
		return err
	}
	return recountOrders(ctx, tx, shared)
}
