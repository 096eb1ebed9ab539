package writer

import (
	"context"
	"sync"

	"tanda/backend/store"
)

// committer commits one chunk at a time in the background.
type committer struct {
	imports store.Imports
	stored  func(*store.Chunk) // called by wait, once for each

	running  sync.WaitGroup
	chunk    *store.Chunk // nil once it has been waited for
	err      error
	sweepDue bool
}

// start must follow a wait that succeeded.
func (c *committer) start(ctx context.Context, chunk *store.Chunk) {
	c.chunk = chunk
	c.running.Go(func() { c.err = c.imports.CommitChunk(ctx, chunk) })
}

// wait returns when no commit is under way. After a failure it always returns that failure.
func (c *committer) wait() error {
	c.running.Wait()
	if c.chunk != nil && c.err == nil {
		c.sweepDue = c.sweepDue || c.chunk.SweepDue
		c.stored(c.chunk)
	}
	c.chunk = nil
	return c.err
}
