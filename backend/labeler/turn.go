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

// turn is work done under the labelling lock. It connects to the service once, and only if there is something to ask.
type turn struct {
	*Labeler
	connect func() (*claude.Client, error)
}

// inTurn fails as busy if another turn is under way, in any process.
func (l *Labeler) inTurn(ctx context.Context, work func(turn) error) error {
	// The sample takes her lock too, or both could reserve the same money.
	for _, db := range slices.Compact([]*store.DB{l.payer, l.db}) {
		release, err := db.Lock(store.Labelling)
		if err != nil {
			return err
		}
		defer release()
	}
	return work(turn{l, sync.OnceValues(func() (*claude.Client, error) {
		client, err := claude.Open(ctx, l.address, l.key())
		if err == nil && !client.Clock.IsZero() {
			l.skew.Store(int64(client.Clock.Sub(l.db.Now())))
		}
		return client, err
	})})
}

// inNextTurn waits for the lock. It serves what the owner asks for, which a timer's step should not make fail.
func (l *Labeler) inNextTurn(ctx context.Context, work func(turn) error) error {
	for {
		if err := l.inTurn(ctx, work); shop.CodeOf(err) != shop.Busy || !sleep(ctx, 100*time.Millisecond) {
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
