package labeler

import (
	"context"
	"slices"
	"sync"
	"time"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// session is the work done while the labelling lock is held.
// It connects to the service once, and only if there is something to ask.
type session struct {
	*Labeler
	connect func() (*claude.Client, error)
}

// withSession runs work under the labelling lock. It fails as busy if any process holds that lock.
func (l *Labeler) withSession(ctx context.Context, work func(session) error) error {
	// The sample takes her lock too, or both could reserve the same money.
	for _, db := range slices.Compact([]*store.DB{l.payer, l.db}) {
		release, err := db.Lock(store.Labelling)
		if err != nil {
			return err
		}
		defer release()
	}
	return work(session{l, sync.OnceValues(func() (*claude.Client, error) {
		client, err := claude.Open(ctx, l.address, l.key())
		if err == nil && !client.Clock.IsZero() {
			l.skew.Store(int64(client.Clock.Sub(l.db.Now())))
		}
		return client, err
	})})
}

// waitForSession is withSession, but waits for the lock, so that a background step cannot make her request fail.
func (l *Labeler) waitForSession(ctx context.Context, work func(session) error) error {
	for {
		if err := l.withSession(ctx, work); shop.CodeOf(err) != shop.Busy || !sleep(ctx, 100*time.Millisecond) {
			return err
		}
	}
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
