package store

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"

	"tanda/backend/shop"
)

//go:embed migrations/*.sql
var embedded embed.FS

var migrations, _ = fs.Sub(embedded, "migrations")

// migrate brings the database to this program's format, one transaction a step, after copying it.
func (db *DB) migrate(ctx context.Context) error {
	// Two programs started together on a new folder must not both migrate it.
	lock := db.lockFile(openLock)
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	if err := db.files().FinishSwap(); err != nil {
		return err
	}

	if err := db.refuseDamage(ctx); err != nil {
		return err
	}
	return db.applyMigrations(ctx, migrations, func(found int64) (err error) {
		if found > 0 {
			_, err = db.SafetyCopy(ctx, fmt.Sprintf("format-%d", found))
		}
		return err
	})
}

// applyMigrations brings a database up to date, and refuses a newer one. If there is work, it first calls prepare.
func (db *DB) applyMigrations(ctx context.Context, files fs.FS, prepare func(found int64) error) error {
	steps, err := goose.NewProvider(goose.DialectSQLite3, db.writer, files, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	found, known, err := steps.GetVersions(ctx)
	switch {
	case err != nil || found == known:
		return err
	case found > known:
		return shop.Fail(shop.NewerDatabase, "store.newer", shop.Facts{"Found": found, "Known": known})
	}
	if err := prepare(found); err != nil {
		return err
	}
	if _, err := db.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	if found == 0 {
		return db.create(ctx, steps)
	}
	_, err = steps.Up(ctx)
	return err
}

// create does not wait for the disk after each step. A power cut could lose only steps that the
// next start repeats, since the first commit of any data syncs the whole log.
func (db *DB) create(ctx context.Context, steps *goose.Provider) error {
	if _, err := db.writer.ExecContext(ctx, "PRAGMA synchronous = NORMAL"); err != nil {
		return err
	}
	_, err := steps.Up(ctx)
	_, restoreErr := db.writer.ExecContext(context.WithoutCancel(ctx), "PRAGMA synchronous = FULL")
	return cmp.Or(err, restoreErr)
}
