package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"os"
	"sync"
)

// WebhookFile holds the webhook's settings and its queue. SQLite has one writer a file, and a sender
// cannot wait for an import, a backup or a restore of the main one.
const WebhookFile = "webhook.db"

//go:embed webhook_migrations/*.sql
var embeddedWebhook embed.FS

var webhookMigrations, _ = fs.Sub(embeddedWebhook, "webhook_migrations")

// webhookFile is opened on first use, since most shops never have one.
type webhookFile struct {
	mu sync.Mutex
	db *DB
}

// HasWebhook reports whether the folder has a webhook's file.
func (db *DB) HasWebhook() bool {
	_, err := os.Stat(db.files().Path(WebhookFile))
	return !errors.Is(err, fs.ErrNotExist)
}

// openWebhook returns the webhook's file, creating or migrating it as needed.
func (db *DB) openWebhook(ctx context.Context) (*DB, error) {
	db.webhook.mu.Lock()
	defer db.webhook.mu.Unlock()
	if db.webhook.db != nil {
		return db.webhook.db, nil
	}
	path := db.files().Path(WebhookFile)
	file := &DB{folder: db.folder, BeforeCommit: func() error {
		if db.BeforeCommit == nil {
			return nil
		}
		return db.BeforeCommit()
	}}
	file.writer = connect(path, "synchronous(FULL)", "fullfsync(1)", "secure_delete(1)")
	file.writer.SetMaxOpenConns(1)
	file.readers = connect(path, "query_only(1)")
	file.readers.SetMaxOpenConns(2) // or a burst of deliveries would open one each
	if err := file.migrateWebhook(ctx, path); err != nil {
		return nil, errors.Join(db.explainWebhook(err), file.Close())
	}
	db.webhook.db = file
	return file, nil
}

func (db *DB) migrateWebhook(ctx context.Context, path string) error {
	lock := db.lockFile(openLock)
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	// The file holds the token. Its journals take its permissions.
	return db.applyMigrations(ctx, webhookMigrations, func(int64) error { return os.Chmod(path, 0o600) })
}

// writeWebhook is write for the webhook's file.
func (db *DB) writeWebhook(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	file, err := db.openWebhook(ctx)
	if err != nil {
		return err
	}
	return db.explainWebhook(file.write(ctx, work))
}

// readWebhook queries the webhook's file. It does nothing in a folder that has none.
func (db *DB) readWebhook(ctx context.Context, read func(Querier) error) error {
	if !db.HasWebhook() {
		return nil
	}
	file, err := db.openWebhook(ctx)
	if err != nil {
		return err
	}
	return db.explainWebhook(read(file.readers))
}

func (f *webhookFile) close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db == nil {
		return nil
	}
	return f.db.Close()
}
