package keeping

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// salvage merges what can still be read of damaged data, and skips a step that cannot read its part.
// A failure to write stops the rescue, since another try could still save that part.
func (m *restoreMerge) salvage(ctx context.Context, scratchFolder string) error {
	if folderOf(m.present.DB).LacksDatabase() { // to read it would delete its journal, which is to be kept
		return m.dropMachineSettings(ctx)
	}
	if format := formatOf(ctx, m.present); format > 0 && format < formatOf(ctx, m.backup) {
		if err := m.copyToNewFormat(ctx, scratchFolder); err != nil {
			return err
		}
		// Its paid texts were redacted by older rules.
		if err := store.PhonesDue.Set(ctx, m.backup.DB, true); err != nil {
			return err
		}
	}
	for _, step := range m.keepSteps() {
		if err := step(ctx); failedToWrite(err) {
			return err
		}
	}
	return nil
}

// formatOf returns the number of the database's last migration, or 0 if that cannot be read.
func formatOf(ctx context.Context, file store.File) (format int) {
	_ = file.Conn.QueryRowContext(ctx, "SELECT max(version_id) FROM migrations").Scan(&format)
	return format
}

// copyToNewFormat lets today's SQL read damaged data of an older format, which cannot be migrated.
// It copies each table to a new database in folder, and that one is read from then on.
func (m *restoreMerge) copyToNewFormat(ctx context.Context, folder string) error {
	empty, err := store.Open(ctx, folder)
	if err != nil {
		return err
	}
	if err := empty.Close(); err != nil {
		return err
	}
	damaged, damagedPath := m.present, m.presentPath
	defer damaged.Close()
	m.presentPath = datafolder.Folder(folder).Database()
	m.present = openFile(empty, m.presentPath)

	if _, err := m.present.Conn.ExecContext(ctx, "ATTACH ? AS damaged", damagedPath); err != nil {
		return err
	}
	tables, err := store.Column[string](ctx, m.present.Conn, `SELECT name FROM main.sqlite_schema
		WHERE type = 'table' AND name NOT IN ('migrations', 'sqlite_sequence') AND name IN (SELECT name FROM damaged.sqlite_schema)`)
	if err != nil {
		return err
	}
	for _, table := range tables {
		err := m.present.Write(ctx, func(ctx context.Context, tx *sql.Tx) error { return copyDamagedTable(ctx, tx, table) })
		if err != nil && !failedToWrite(err) {
			// A step that needs this table must fail, and not take it for an empty one.
			err = exec(ctx, m.present, fmt.Sprintf("DROP TABLE main.%q", table))
		}
		if err != nil {
			return err
		}
	}
	_, err = m.present.Conn.ExecContext(ctx, "DETACH damaged")
	return err
}

// copyDamagedTable copies the columns that both formats have. The newer ones take their defaults.
func copyDamagedTable(ctx context.Context, tx *sql.Tx, table string) error {
	columns, err := store.Column[string](ctx, tx, `SELECT format('"%w"', name) FROM pragma_table_info(?1, 'main')
		WHERE name IN (SELECT name FROM pragma_table_info(?1, 'damaged'))`, table)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, fmt.Sprintf(
		"DELETE FROM main.%[1]q; INSERT INTO main.%[1]q (%[2]s) SELECT %[2]s FROM damaged.%[1]q", table, strings.Join(columns, ", ")))
	return err
}

// failedToWrite tells a disk that took no more from one that could not be read.
func failedToWrite(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains([]int{
		sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE, sqlite3.SQLITE_IOERR_DELETE,
	}, failure.Code())
}
