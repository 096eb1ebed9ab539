package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"

	"tanda/backend/shop"
)

// safetyCopies returns the path of each, having removed what a kill left of an unfinished one.
// The caller holds the Importing lock.
func (db *DB) safetyCopies() (paths []string, err error) {
	folder := filepath.Join(db.folder, copiesFolder)
	names, _ := fs.Glob(os.DirFS(folder), "*.db") // fails only for a bad pattern
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths, removeDatabase(filepath.Join(folder, unfinishedCopy))
}

// cleanCopy runs a transaction on a safety copy, and leaves no byte of what it removed.
//
// A copy keeps its format if it can, since it is the way back from a faulty migration. If today's SQL does not
// fit that format, the copy is migrated first. Only a damaged file fails with DamagedDatabase.
func cleanCopy(ctx context.Context, path string, clean func(file *DB) error) error {
	only := connect(path, "foreign_keys(1)", "secure_delete(1)")
	only.SetMaxOpenConns(1)
	file := &DB{Now: time.Now, folder: filepath.Dir(path), writer: only, readers: only}
	err := clean(file)
	if err != nil && shop.CodeOf(err) == shop.Internal {
		if err = file.upgradeCopy(ctx); err == nil {
			err = clean(file)
		}
	}
	if err == nil {
		err = file.compact(ctx)
	}
	return file.explain(errors.Join(err, only.Close()))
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
		return db.damaged()
	}
	steps, err := goose.NewProvider(goose.DialectSQLite3, db.writer, migrations, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	_, err = steps.Up(ctx)
	return err
}
