package store

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"tanda/backend/shop"
)

// refuseDamage finds the damage that a migration would take for a new database, and write over.
func (db *DB) refuseDamage(ctx context.Context) error {
	// This comes before any query, since SQLite would make an empty database and delete the journal beside it.
	if db.files().LacksDatabase() && db.wasUsed() {
		return db.lost()
	}
	_, err := Column[int](ctx, db.writer, "SELECT version_id FROM migrations")
	err = db.explain(err)
	if shop.CodeOf(err) != shop.Internal {
		return err
	}
	// There is no such table, as in a new folder.
	if db.wasUsed() {
		return db.lost()
	}
	return nil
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
		return damaged(db.folder)
	}
	return db.explain(err)
}
