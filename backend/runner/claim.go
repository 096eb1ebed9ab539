package runner

import (
	"context"
	"sync"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Claim gives the owner priority. It returns once unattended importing, in any process, has finished its
// current file, and none starts or resumes until the claim is released. Claims may overlap.
func Claim(ctx context.Context, db *store.DB) (release func(), err error) {
	release, err = db.Share(ctx, store.OwnerPriority)
	if err != nil {
		return nil, err
	}
	releaseWatching, err := db.Share(ctx, store.Watching) // only to wait for the tick that holds it
	if err != nil {
		release()
		return nil, err
	}
	releaseWatching()
	return release, nil
}

// RetryIfBusy does work that the owner asked for. If that fails as busy, it runs once more under a Claim.
func RetryIfBusy[T any](ctx context.Context, db *store.DB, work func() (T, error)) (T, error) {
	result, err := work()
	if shop.CodeOf(err) != shop.Busy {
		return result, err
	}
	release, err := Claim(ctx, db)
	if err != nil {
		return result, err
	}
	defer release()
	return work()
}

// failIfClaimed fails as busy while there is a Claim.
func failIfClaimed(db *store.DB) error {
	release, err := db.Lock(store.OwnerPriority)
	if err == nil {
		release()
	}
	return err
}

// pausedClaim holds the Claim of an import that she paused. The zero value holds none.
type pausedClaim struct {
	mu       sync.Mutex
	importID int64
	unlock   func()
}

func (p *pausedClaim) hold(importID int64, unlock func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.replace(importID, unlock)
}

func (p *pausedClaim) release() { p.hold(0, nil) }

func (p *pausedClaim) releaseIfStale(ctx context.Context, db *store.DB) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	unfinished, _, err := db.Imports().Unfinished(ctx)
	if err == nil && unfinished.ID != p.importID {
		p.replace(0, nil)
	}
	return err
}

func (p *pausedClaim) replace(importID int64, unlock func()) {
	if p.unlock != nil {
		p.unlock()
	}
	p.importID, p.unlock = importID, unlock
}
