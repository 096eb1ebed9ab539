// Package labeler has comments labelled by Claude: price first, and never twice.
//
// Consent queues texts, and each Step moves the queue along. All that matters between steps is in the database,
// so a window, a command and a scheduled run can take turns, and any of them can be killed.
package labeler

import (
	"cmp"
	"context"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tanda/backend/claude"
	"tanda/backend/keychain"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Labeler does the work with Claude for one data folder. It is safe for concurrent use.
type Labeler struct {
	db      *store.DB
	payer   *store.DB // holds the budget and the prices: db, unless that is the sample's
	keys    *keychain.Keychain
	address string

	batchSize   int // small enough to show progress, and to keep each doubtful case cheap
	maxInFlight int // half of the queue of the service's lowest tier

	skew      atomic.Int64 // the service's clock less ours, once known
	strangers sync.Map     // of stranger: what need not be read again. Never stored
}

// New returns the labeler of a data folder. ANTHROPIC_BASE_URL replaces the service's address.
func New(db *store.DB, keys *keychain.Keychain) *Labeler {
	return &Labeler{db: db, payer: db, keys: keys, address: os.Getenv("ANTHROPIC_BASE_URL"), batchSize: 2000, maxInFlight: 100_000}
}

// TestKey tries a key, or the one in use if it is empty. It is free, and sends no comment.
func (l *Labeler) TestKey(ctx context.Context, key string) error {
	_, err := claude.Open(ctx, l.address, cmp.Or(keychain.Tidy(key), l.key()))
	return err
}

func (l *Labeler) key() string {
	key, _ := l.keys.Key()
	return key
}

// now is the time by the service's clock, so that a wrong one here neither renews the budget nor loses a batch.
func (l *Labeler) now() time.Time {
	return l.db.Now().Add(time.Duration(l.skew.Load()))
}

// turn is one holding of the lock. It calls the service only if there is something to ask.
type turn struct {
	*Labeler
	connect func() (*claude.Client, error)
}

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
