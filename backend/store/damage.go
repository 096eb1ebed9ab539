package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tanda/backend/shop"
)

// smallestDatabase is one page of the least size that SQLite allows.
const smallestDatabase = 512

// refuseDamage finds the damage that a migration would take for a new database, and write over.
func (db *DB) refuseDamage(ctx context.Context) error {
	// This comes before any query, since SQLite would make an empty database and delete the journal beside it.
	if db.lacksDatabase() && db.wasUsed() {
		return db.lost()
	}
	_, err := Column[int](ctx, db.writer, "SELECT version_id FROM migrations")
	if err = db.explain(err); shop.CodeOf(err) != shop.Internal {
		return err
	}
	// There is no such table, as in a new folder.
	if db.wasUsed() {
		return db.lost()
	}
	return nil
}

// lacksDatabase reports whether the database's file is missing, or too short to hold anything.
func (db *DB) lacksDatabase() bool {
	file, err := os.Stat(db.path())
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return file.Mode().IsRegular() && file.Size() < smallestDatabase
}

// wasUsed looks for the files that are made only after a database has opened. A killed first start leaves none of them.
func (db *DB) wasUsed() bool {
	signs := []string{filepath.Join(db.folder, KeyFile), db.lockFile(string(Importing)).Path(), db.lockFile(string(Labelling)).Path()}
	return slices.ContainsFunc(signs, exists)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// FindDamage fails with DamagedDatabase if any page of the database cannot be read.
func (db *DB) FindDamage(ctx context.Context) error {
	damage, err := countDamage(ctx, db)
	if err == nil && damage > 0 {
		return db.damaged()
	}
	return db.explain(err)
}
