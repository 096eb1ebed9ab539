package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tanda/backend/shop"
)

// Work is a job of many transactions that one worker at a time may do on a data folder.
type Work string

// The two have a lock each, so that answers can be collected during an import.
const (
	Importing Work = "import" // anything that changes lines or texts
	Labelling Work = "claude" // anything that submits or collects batches
)

// openLock is held briefly, to open the folder or to read its key. Unlike a Work, it is waited for.
const openLock = "open"

// Lock claims the right to do that work, or fails as busy. The system releases the claim of a killed process.
func (db *DB) Lock(work Work) (release func(), err error) {
	lock := db.lockFile(string(work))
	held, err := lock.TryLock()
	if err != nil {
		return nil, db.explain(err)
	}
	if !held {
		return nil, busy()
	}
	return func() { _ = lock.Close() }, nil
}

// Share waits until nobody has locked that work, and then keeps anybody from it. Many may share at once.
func (db *DB) Share(ctx context.Context, work Work) (release func(), err error) {
	lock := db.lockFile(string(work))
	if _, err := lock.TryRLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, db.explain(err)
	}
	return func() { _ = lock.Close() }, nil
}

// lockAll keeps out imports, erasures and batches.
func (db *DB) lockAll() (release func(), err error) {
	releaseImports, err := db.Lock(Importing)
	if err != nil {
		return nil, err
	}
	releaseLabels, err := db.Lock(Labelling)
	if err != nil {
		releaseImports()
		return nil, err
	}
	return func() { releaseLabels(); releaseImports() }, nil
}

// writeAtRest is write for a change to lines between imports. An unfinished import has already
// settled which lines its rows are, so nothing else may change them until it is finished or undone.
func (db *DB) writeAtRest(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	release, err := db.Lock(Importing)
	if err != nil {
		return err
	}
	defer release()
	unfinished, found, err := db.Imports().Unfinished(ctx)
	switch {
	case err != nil:
		return err
	case found:
		return unfinished.InTheWay()
	}
	return db.write(ctx, work)
}

// ImportRunning reports whether an import is running, here or in another process.
func (db *DB) ImportRunning(ctx context.Context, q Querier) (bool, error) {
	open, err := Column[int64](ctx, q, `
		SELECT r.id FROM runs r JOIN imports i ON i.id = r.import_id
		WHERE r.id = (SELECT max(id) FROM runs) AND r.ended_at IS NULL AND i.state = 'paused'`)
	if err != nil || len(open) == 0 {
		return false, err
	}
	// A killed run has no end either, but its lock is free.
	release, err := db.Lock(Importing)
	if err == nil {
		release()
	} else if shop.CodeOf(err) == shop.Busy {
		return true, nil
	}
	return false, err
}

func (db *DB) lockFile(name string) *flock.Flock {
	return flock.New(filepath.Join(db.folder, name+".lock"))
}
