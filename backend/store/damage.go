package store

import (
	"context"
	"os"

	"tanda/backend/shop"
)

// refuseDamage finds the damage that a migration would take for a new database, and write over.
func (db *DB) refuseDamage(ctx context.Context) error {
	// An empty file is also what a kill leaves of a first start, but then no import has ever taken its lock.
	if file, err := os.Stat(db.path()); err == nil && file.Size() == 0 {
		if _, err := os.Stat(db.lockFile(string(Importing)).Path()); err == nil {
			return db.damaged()
		}
	}
	_, err := Column[int](ctx, db.writer, "SELECT version_id FROM migrations")
	if err = db.explain(err); shop.CodeOf(err) == shop.Internal {
		return nil // there is no such table yet
	}
	return err
}

func (db *DB) damaged() *shop.Error {
	return shop.Fail(shop.DamagedDatabase, "store.damaged", shop.Facts{"Folder": db.folder})
}
