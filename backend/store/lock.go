package store

import (
	"context"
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

// Lock claims the right to do that work, or fails as busy. The system releases the claim of a killed process.
func (db *DB) Lock(work Work) (release func(), err error) {
	lock := db.lockFile(string(work))
	held, err := lock.TryLock()
	if err != nil {
		return nil, db.explain(err)
	}
	if !held {
		return nil, shop.Fail(shop.Busy, "store.busy", nil)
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

// LockAtRest claims the right to add or remove lines between imports. An unfinished import has
// already settled which lines its rows are, so nothing else may until it is finished or undone.
func (db *DB) LockAtRest(ctx context.Context) (release func(), err error) {
	if release, err = db.Lock(Importing); err != nil {
		return nil, err
	}
	unfinished, found, err := db.Imports().Unfinished(ctx)
	if found {
		err = unfinished.InTheWay()
	}
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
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
