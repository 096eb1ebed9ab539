// Package labeler has comments labelled by Claude: price first, and never twice.
//
// A comment is priced (estimate.go), queued by the owner's consent (consent.go), sent in a batch (send.go) and stored
// with its answer (collect.go). A request that failed free of charge may be queued again (retry.go).
// If the reply to a submission is lost, its batch is looked for (recover.go), and only she can have it sent again
// (resend.go). A job that runs far past its price waits for her too (overrun.go).
// A probe takes the same way with one invented comment, to test it (probe.go).
//
// Each Step moves the queue along. All that matters between steps is in the database, so a window, a command and a
// scheduled run can share the work, and any of them can be killed.
package labeler

import (
	"cmp"
	"context"
	"os"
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

	skew       atomic.Int64 // the service's clock minus ours, once known
	mismatches sync.Map     // a set of nonceMismatch, so that each batch of another program is downloaded only once

	sendingSince atomic.Pointer[time.Time] // nil unless a batch is being sent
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

// SaveKey tests a key and keeps it, unless the service refuses it. With no network or no credit the key may well be
// right, so it is kept, and untested says what was in the way.
func (l *Labeler) SaveKey(ctx context.Context, key string) (untested, err error) {
	_, untested = claude.Open(ctx, l.address, keychain.Tidy(key))
	if code := shop.CodeOf(untested); code == shop.BadKey || code == shop.NoKey || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), untested)
	}
	return untested, l.keys.Save(key)
}

func (l *Labeler) key() string {
	key, _ := l.keys.Key()
	return key
}

// now is the time on the service's clock, so that a wrong local clock neither renews the budget nor expires a batch.
func (l *Labeler) now() time.Time {
	return l.db.Now().Add(time.Duration(l.skew.Load()))
}
