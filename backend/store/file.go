package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// File is a single connection to a database file, for work on whole databases such as a backup or a restore.
// Unlike a DB from Open it runs its caller's SQL. Its attached files and temporary tables end with it.
type File struct {
	*DB
	Conn *sql.DB // for the statements that cannot run in a transaction
}

// OpenFile prepares a connection to the database at path, without reading or migrating it.
// Its locks and its errors are those of the data folder.
func OpenFile(folder, path string, pragmas ...string) File {
	conn := connect(path, append(pragmas, "synchronous(FULL)", "fullfsync(1)", "secure_delete(1)")...)
	conn.SetMaxOpenConns(1)
	return File{&DB{Now: time.Now, folder: folder, writer: conn, readers: conn}, conn}
}

func (db *DB) openFile(path string) File {
	file := OpenFile(db.folder, path)
	file.BeforeCommit = db.BeforeCommit
	return file
}

// Write runs work as one transaction.
func (f File) Write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return f.write(ctx, work)
}

// ReplaceTables replaces every row with those of a database of the same format, in one transaction.
func (db *DB) ReplaceTables(ctx context.Context, path string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return db.withoutCache(ctx, func() error { return db.replaceTables(ctx, path) })
}

func (db *DB) replaceTables(ctx context.Context, path string) error {
	target := db.openFile(db.files().Database())
	defer target.Close()
	return target.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// The counters of AUTOINCREMENT go last, since filling the other tables moves them.
		tables, err := Column[string](ctx, tx, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence'")
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "ATTACH ? AS source", path); err != nil {
			return err
		}
		for _, table := range tables {
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("DELETE FROM main.%[1]q; INSERT INTO main.%[1]q SELECT * FROM source.%[1]q", table)); err != nil {
				return err
			}
		}
		// A restore merges the texts, so their hashes are worked out anew when next needed.
		_, err = tx.ExecContext(ctx, "DELETE FROM main.text_hashes")
		return err
	})
}

// Compact writes the database afresh and empties its journal. Deleting securely is not enough, since
// a row that once moved between pages may have left its bytes in the unused part of one.
func (db *DB) Compact(ctx context.Context) error {
	if _, err := db.writer.ExecContext(ctx, "VACUUM"); err != nil {
		return err
	}
	var blocked bool
	err := db.writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&blocked, new(int), new(int))
	if blocked {
		return busy()
	}
	return err
}
