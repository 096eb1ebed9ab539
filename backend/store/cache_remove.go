package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"
	"time"

	"tanda/backend/store/cachefile"
)

// removalPatience is how long a write waits for another process to finish with the cache.
const removalPatience = 10 * time.Second

// withoutCache runs a write that takes texts out of the data, and so must leave none of them in the cache.
// The cache goes first and stays locked until the commit, so neither a kill nor another process can leave one behind.
func (db *DB) withoutCache(ctx context.Context, write func() error) error {
	if !db.hasCache {
		return write()
	}
	release, err := db.Cache().lock(context.WithoutCancel(ctx), removalPatience)
	if err != nil {
		return err
	}
	defer release()
	if err := db.Cache().remove(); err != nil {
		return db.explain(err)
	}
	return write()
}

// writeWithoutCache is write for a transaction that takes texts out of the data.
func (db *DB) writeWithoutCache(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return db.withoutCache(ctx, func() error { return db.write(ctx, work) })
}

// removeStray removes what a kill left of a save, and a cache that is not of this data, as after a rescue or when
// she puts files back by hand. What it cannot remove is still never loaded.
func (c Cache) removeStray(ctx context.Context) {
	if !c.exists() {
		return
	}
	release, err := c.db.tryLock(cacheLock)
	if err != nil {
		return
	}
	defer release()
	_ = os.Remove(cachefile.Unfinished(c.path()))
	if header, err := c.header(); err != nil || !leadsToPresent(ctx, c.db.readers, header.revisions) {
		_ = c.remove()
	}
}

// countErasedCache counts a cache that was written before the latest erasure.
func countErasedCache(ctx context.Context, db *DB) (int, error) {
	c := db.Cache()
	if !c.exists() {
		return 0, nil
	}
	release, err := c.lock(ctx, removalPatience)
	if err != nil {
		return 0, err
	}
	defer release()
	present, err := ReadRevisions(ctx, db.readers)
	if header, unread := c.header(); err == nil && unread == nil && header.revisions.Erasures < present.Erasures {
		return 1, nil
	}
	return 0, err
}

// exists reports whether there is a cache, whole or not.
func (c Cache) exists() bool {
	_, whole := os.Stat(c.path())
	_, unfinished := os.Stat(cachefile.Unfinished(c.path()))
	return whole == nil || unfinished == nil
}

func (c Cache) remove() error {
	return errors.Join(os.RemoveAll(c.path()), os.RemoveAll(cachefile.Unfinished(c.path())))
}

// lock is held even to read the file, since Windows neither removes nor replaces one that is open.
func (c Cache) lock(ctx context.Context, patience time.Duration) (release func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, busy())
	defer cancel()
	lock := c.db.lockFile(cacheLock)
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, c.db.explain(cmp.Or(context.Cause(ctx), err))
	}
	return func() { _ = lock.Close() }, nil
}
