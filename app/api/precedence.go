package api

import (
	"context"
	"sync"

	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// runFirst runs her import before unattended ones. If she pauses it, it stays paused while the app is open.
func (f *folder) runFirst(ctx context.Context, work importWork, run importer.Run) (shop.Import, error) {
	release, err := runner.Claim(ctx, f.db)
	if err != nil {
		if ctx.Err() != nil {
			err = nil // she paused it before its turn
		}
		return shop.Import{}, err
	}
	record, err := work(ctx, run)
	switch {
	case err != nil || record.ID == 0:
		release()
	case record.State == shop.ImportPaused:
		f.paused.keep(record.ID, release)
	default:
		release()
		f.paused.drop()
	}
	return record, err
}

// pausedImport holds the claim on the import that she paused. The zero value holds none.
type pausedImport struct {
	mu      sync.Mutex
	id      int64
	release func()
}

func (p *pausedImport) keep(id int64, release func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.replace(id, release)
}

func (p *pausedImport) drop() { p.keep(0, nil) }

// review lets go of an import that has been undone, or finished by a command.
func (p *pausedImport) review(ctx context.Context, db *store.DB) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	unfinished, _, err := db.Imports().Unfinished(ctx)
	if err == nil && unfinished.ID != p.id {
		p.replace(0, nil)
	}
	return err
}

func (p *pausedImport) replace(id int64, release func()) {
	if p.release != nil {
		p.release()
	}
	p.id, p.release = id, release
}
