package webhook

import (
	"context"
	"errors"
	"slices"
	"sync"

	"tanda/backend/columns"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// committer stores bodies. Those that arrive during one commit share the next, so a slow disk builds no backlog.
type committer struct {
	db   *store.DB
	turn chan struct{} // filled by the request that is committing

	mu      sync.Mutex
	waiting []*arrival
}

func newCommitter(db *store.DB) *committer { return &committer{db: db, turn: make(chan struct{}, 1)} }

// arrival is a body and, once done is closed, what became of it.
type arrival struct {
	body    body
	done    chan struct{}
	outcome outcome
	err     error
}

// outcome is what became of a body, once committed.
type outcome struct {
	repeat bool        // all of it had come before
	reason *shop.Error // why it is unreadable
}

var errNotStored = errors.New("the commit was cut short")

// receive redacts a body and commits it. An error means that nothing was stored, and that a retry may succeed.
func (c *committer) receive(ctx context.Context, b body) (outcome, error) {
	own := &arrival{body: b, done: make(chan struct{})}
	c.mu.Lock()
	c.waiting = append(c.waiting, own)
	c.mu.Unlock()
	select {
	case <-own.done:
	case c.turn <- struct{}{}:
		c.commitWaiting(ctx)
	}
	return own.outcome, own.err
}

func (c *committer) commitWaiting(ctx context.Context) {
	c.mu.Lock()
	group := c.waiting
	c.waiting = nil
	c.mu.Unlock()

	// After a panic too, the others must be told that nothing was stored.
	err := errNotStored
	defer func() {
		for _, a := range group {
			if a.err == nil {
				a.err = err
			}
			close(a.done)
		}
		<-c.turn
	}()
	if len(group) > 0 {
		err = c.commit(ctx, group)
	}
}

func (c *committer) commit(ctx context.Context, group []*arrival) error {
	secrets, err := loadSecrets(ctx, c.db)
	if err != nil {
		return err
	}
	deliveries := make([][]shop.Delivery, len(group))
	for i, a := range group {
		deliveries[i], a.err = a.body.redact(secrets, columns.DayOf(c.db.Now()))
	}
	repeats, err := c.db.Deliveries().Receive(ctx, slices.Concat(deliveries...)...)
	if err != nil {
		return err
	}
	for i, own := range deliveries {
		if len(own) > 0 {
			group[i].outcome = outcome{repeat: !slices.Contains(repeats[:len(own)], false), reason: own[0].Reason}
			repeats = repeats[len(own):]
		}
	}
	return nil
}
