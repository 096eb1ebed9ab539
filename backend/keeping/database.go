package keeping

import (
	"context"
	"database/sql"
	"maps"
	"slices"

	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

func folderOf(db *store.DB) datafolder.Folder { return datafolder.Folder(db.Folder()) }

// openFile connects to a database file with the folder, the clock and the injected faults of db.
func openFile(db *store.DB, path string, pragmas ...string) store.File {
	file := store.OpenFile(db.Folder(), path, pragmas...)
	file.Now, file.BeforeCommit = db.Now, db.BeforeCommit
	return file
}

// exec runs SQL, of one statement or several, as one transaction.
func exec(ctx context.Context, file store.File, statements string, args ...any) error {
	return file.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
}

// lockAll keeps out imports, erasures and batches.
func lockAll(db *store.DB) (release func(), err error) {
	releaseImports, err := db.Lock(store.Importing)
	if err != nil {
		return nil, err
	}
	releaseLabels, err := db.Lock(store.Labelling)
	if err != nil {
		releaseImports()
		return nil, err
	}
	return func() { releaseLabels(); releaseImports() }, nil
}

// sqlList passes a set as one argument, for json_each.
func sqlList[T int64 | string](set map[T]bool) string {
	return store.List(slices.Collect(maps.Keys(set)))
}
