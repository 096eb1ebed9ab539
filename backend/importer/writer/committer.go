package writer

import (
	"sync"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// committer commits one chunk at a time in the background, and advances the import's record once it is stored.
type committer struct {
	commit   func(*store.Chunk) error
	record   *shop.Import
	progress func(shop.Import)

	running sync.WaitGroup
	chunk   *store.Chunk // nil once it has been waited for
	err     error
}

// start must follow a wait that succeeded.
func (c *committer) start(chunk *store.Chunk) {
	c.chunk = chunk
	c.running.Go(func() { c.err = c.commit(chunk) })
}

// wait returns when no commit is under way. After a failure it always returns that failure.
func (c *committer) wait() error {
	c.running.Wait()
	if c.chunk == nil || c.err != nil {
		return c.err
	}
	c.record.Counts = c.chunk.Counts
	if c.chunk.Last {
		c.record.State, c.record.Path, c.record.Absent = shop.ImportDone, "", len(c.chunk.Absent)
	}
	c.chunk = nil
	c.progress(*c.record)
	return nil
}
