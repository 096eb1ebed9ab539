package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tanda/backend/shop"
)

// LockName names a lock of a data folder, which is the file NAME.lock in it.
// The system releases the locks of a killed process.
type LockName string

// These are all the locks of a data folder. Released versions use the same files, so the names must not change.
const (
	// Importing is held by whatever changes lines or texts: an import, an undo, an erasure or a restore.
	Importing LockName = "import"
	// Labelling is held while batches are submitted or collected, which may happen during an import.
	Labelling LockName = "claude"
	// Watching is held for a whole pass over the watched folder, so that two ticks never work on the same files.
	Watching LockName = "watch"
	// OwnerPriority is shared by the owner's actions in the window. While it is held, no unattended import starts.
	OwnerPriority LockName = "owner"

	// deliveringLock is held, with Importing, for one chunk of deliveries. It is waited for.
	deliveringLock = "deliveries"
	// openLock is held briefly, to migrate the database or to read or make the key. It is waited for.
	openLock = "open"
	// cacheLock is held to read, write or remove the cache. It is waited for, though not for long.
	cacheLock = "cache"
	// Staging is held while a backup is staged, to be written or restored. It is waited for.
	Staging LockName = "draft"
)

// Lock acquires a lock exclusively, or fails as busy. It waits for a chunk of deliveries, which are
// too frequent to refuse her work for.
func (db *DB) Lock(name LockName) (release func(), err error) {
	if name == Importing {
		delivering := db.lockFile(deliveringLock)
		if err := delivering.RLock(); err != nil {
			return nil, db.explain(err)
		}
		defer delivering.Close()
	}
	return db.tryLock(name)
}

// LockForDeliveries acquires Importing for one chunk of deliveries, or fails as busy.
func (db *DB) LockForDeliveries() (release func(), err error) {
	releaseDelivering, err := db.tryLock(deliveringLock)
	if err != nil {
		return nil, err
	}
	releaseImporting, err := db.tryLock(Importing)
	if err != nil {
		releaseDelivering()
		return nil, err
	}
	return func() { releaseImporting(); releaseDelivering() }, nil
}

func (db *DB) tryLock(name LockName) (release func(), err error) {
	lock := db.lockFile(string(name))
	held, err := lock.TryLock()
	if err != nil {
		return nil, db.explain(err)
	}
	if !held {
		return nil, busy()
	}
	return func() { _ = lock.Close() }, nil
}

// Share waits for a lock and holds it in shared mode: others may Share it too, but Lock fails.
func (db *DB) Share(ctx context.Context, name LockName) (release func(), err error) {
	lock := db.lockFile(string(name))
	if _, err := lock.TryRLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, db.explain(err)
	}
	return func() { _ = lock.Close() }, nil
}

// writeBetweenImports is write for a change to lines between imports. An unfinished import has already
// planned which lines its rows are, so nothing else may change them until it is finished or undone.
func (db *DB) writeBetweenImports(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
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
