package store

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"

	"tanda/backend/shop"
)

// CleanCopy runs a transaction on a safety copy, and leaves no byte of what it removed.
//
// A copy keeps its format if it can, since it is the way back from a faulty migration. If today's SQL does not
// fit that format, the copy is migrated first. Only a damaged file fails with DamagedDatabase.
func CleanCopy(ctx context.Context, path string, clean func(file *DB) error) error {
	conn := connect(path, "foreign_keys(1)", "secure_delete(1)")
	conn.SetMaxOpenConns(1)
	file := &DB{Now: time.Now, folder: filepath.Dir(path), writer: conn, readers: conn}
	err := clean(file)
	if err != nil && shop.CodeOf(err) == shop.Internal {
		err = file.upgradeCopy(ctx)
		if err == nil {
			err = clean(file)
		}
	}
	if err == nil {
		err = file.Compact(ctx)
	}
	return file.explain(errors.Join(err, conn.Close()))
}

func (db *DB) upgradeCopy(ctx context.Context) error {
	damage, err := countDamage(ctx, db)
	if err != nil {
		return err
	}
	// With no record of its migrations, it is no database of Tanda's.
	tables, err := tablesWith(ctx, db.readers, "version_id")
	if err != nil {
		return err
	}
	if damage > 0 || len(tables) == 0 {
		return damaged(db.folder)
	}
	steps, err := goose.NewProvider(goose.DialectSQLite3, db.writer, migrations, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	_, err = steps.Up(ctx)
	return err
}
