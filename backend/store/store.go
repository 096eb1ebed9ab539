package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	_ "modernc.org/sqlite" // the driver
)

// DB is an open data folder. Its writes are grouped by subject, as in Imports.
type DB struct {
	// Now is the clock behind every stored time. Tests replace it.
	Now func() time.Time
	// BeforeCommit, if set, can fail a transaction at its last moment. Tests inject faults with it.
	BeforeCommit func() error

	folder  string
	writer  *sql.DB
	readers *sql.DB
	webhook webhookFile

	texts     memo[textStates]
	openTexts memo[map[int64]bool]

	hasCache    bool       // false for a database that is not its folder's own, such as a safety copy
	savingCache sync.Mutex // held by the save in the background
}

// Open opens a data folder, creating or migrating it as needed. The program opens folders with keeping.Open,
// which also finishes an interrupted erasure.
func Open(ctx context.Context, folder string) (*DB, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	db := &DB{Now: time.Now, folder: folder, hasCache: true}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, db.explain(err)
	}
	path := db.files().Database()
	// Pragmas go in the address, so that every pooled connection gets them. Large pages take fewer system calls.
	db.writer = connect(path, "page_size(16384)", "synchronous(FULL)", "fullfsync(1)", "foreign_keys(1)", "secure_delete(1)")
	db.writer.SetMaxOpenConns(1)
	db.readers = connect(path, "query_only(1)")
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(db.explain(err), db.Close())
	}
	if err := db.removeOldPhones(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	db.Cache().removeStray(ctx)
	return db, nil
}

func connect(path string, pragmas ...string) *sql.DB {
	query := url.Values{
		"_pragma": append(pragmas, "busy_timeout(10000)", "temp_store(MEMORY)"),
		"_txlock": {"immediate"},
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	pool, _ := sql.Open("sqlite", address.String()) // fails only for an unknown driver
	return pool
}

// Close releases the database.
func (db *DB) Close() error {
	db.Cache().Wait()
	return errors.Join(db.webhook.close(), db.readers.Close(), db.writer.Close())
}

// Reader is the pool for queries. It refuses writes, and never waits for one.
func (db *DB) Reader() *sql.DB { return db.readers }

// write runs work as one transaction. Once begun it outlives ctx, so that a pause wastes no work.
func (db *DB) write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return db.writeOn(ctx, func(ctx context.Context, _ *sql.Conn, tx *sql.Tx) error { return work(ctx, tx) })
}

// writeOn is write for work that also needs the transaction's connection.
func (db *DB) writeOn(ctx context.Context, work func(context.Context, *sql.Conn, *sql.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	conn, err := db.writer.Conn(ctx)
	if err != nil {
		return db.explain(err)
	}
	defer conn.Close()
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return db.explain(err)
	}
	defer tx.Rollback()
	if err := work(ctx, conn, tx); err != nil {
		return db.explain(err)
	}
	if db.BeforeCommit != nil {
		if err := db.BeforeCommit(); err != nil {
			return db.explain(err)
		}
	}
	return db.explain(tx.Commit())
}

// exec runs SQL, of one statement or several, as one transaction.
func (db *DB) exec(ctx context.Context, statements string, args ...any) error {
	return db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
}
