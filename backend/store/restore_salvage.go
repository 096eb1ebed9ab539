package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// salvage keeps what can still be read, and she is told that it may not be all.
// What could be read but not written is no loss yet, so that stops the rescue.
func (h *heir) salvage(ctx context.Context, scratchFolder string) error {
	if h.present.lacksDatabase() { // to read it would delete its journal, which is to be kept
		return h.dropMachine(ctx)
	}
	if format := h.present.format(ctx); format > 0 && format < h.draft.format(ctx) {
		if err := h.transcribePresent(ctx, scratchFolder); err != nil {
			return err
		}
		// Its paid texts were redacted by older rules.
		if err := phonesDue.Set(ctx, h.draft, true); err != nil {
			return err
		}
	}
	for _, step := range h.keepSteps() {
		if err := step(ctx); failedToWrite(err) {
			return err
		}
	}
	return nil
}

// format is the number of the database's last migration, or 0 if that cannot be read.
func (db *DB) format(ctx context.Context) (format int) {
	_ = db.readers.QueryRowContext(ctx, "SELECT max(version_id) FROM migrations").Scan(&format)
	return format
}

// transcribePresent lets today's SQL read damaged data of an older format, which cannot be migrated.
// It copies each table to a new database in folder, and that one is read from then on.
func (h *heir) transcribePresent(ctx context.Context, folder string) error {
	empty, err := Open(ctx, folder)
	if err != nil {
		return err
	}
	if err := empty.Close(); err != nil {
		return err
	}
	damaged := h.present
	defer damaged.Close()
	h.present = empty.alone(empty.path())

	if _, err := h.present.writer.ExecContext(ctx, "ATTACH ? AS damaged", damaged.path()); err != nil {
		return err
	}
	tables, err := Column[string](ctx, h.present.writer, `SELECT name FROM main.sqlite_schema
		WHERE type = 'table' AND name NOT IN ('migrations', 'sqlite_sequence') AND name IN (SELECT name FROM damaged.sqlite_schema)`)
	if err != nil {
		return err
	}
	for _, table := range tables {
		err := h.present.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return copyDamagedTable(ctx, tx, table) })
		if err != nil && !failedToWrite(err) {
			// A step that needs this table must fail, and not take it for an empty one.
			err = h.present.exec(ctx, fmt.Sprintf("DROP TABLE main.%q", table))
		}
		if err != nil {
			return err
		}
	}
	_, err = h.present.writer.ExecContext(ctx, "DETACH damaged")
	return err
}

// copyDamagedTable copies the columns that both formats have. The newer ones take their defaults.
func copyDamagedTable(ctx context.Context, tx *sql.Tx, table string) error {
	columns, err := Column[string](ctx, tx, `SELECT format('"%w"', name) FROM pragma_table_info(?1, 'main')
		WHERE name IN (SELECT name FROM pragma_table_info(?1, 'damaged'))`, table)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, fmt.Sprintf(
		"DELETE FROM main.%[1]q; INSERT INTO main.%[1]q (%[2]s) SELECT %[2]s FROM damaged.%[1]q", table, strings.Join(columns, ", ")))
	return err
}
