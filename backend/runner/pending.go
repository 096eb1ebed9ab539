package runner

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tanda/backend/importer"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Bounds limit the importing of one tick. They are checked between chunks, so a tick always makes progress.
type Bounds struct {
	MaxChunks int           // 0 for any number
	For       time.Duration // 0 for any time

	// WatchedOnly leaves an import that she began herself unfinished, for her to resume.
	WatchedOnly bool
	// Opening says that Tanda has just opened, so that every sheet is due.
	Opening bool
}

// importPass is one pass over the unfinished import and the watched folder.
type importPass struct {
	db      *store.DB
	bounds  Bounds
	started time.Time
	chunks  int
	worked  bool
	latest  shop.Import // the last import that it stored a chunk of
}

// ImportPending continues the unfinished import, and then imports the watched folder's new files, oldest first.
// Cancelling its context pauses it.
func ImportPending(ctx context.Context, db *store.DB, l *labeler.Labeler, bounds Bounds) (State, error) {
	release, err := db.Lock(store.Watching)
	if err != nil {
		return outcome(ctx, false, err)
	}
	defer release()
	step, err := loadRetry(ctx, db, "importing")
	if err != nil || !step.due() {
		return outcome(ctx, false, err)
	}
	pass := &importPass{db: db, bounds: bounds, started: db.Now()}
	result, err := forTick(db, l).Run(ctx, func(ctx context.Context) (shop.Import, error) {
		err := cmp.Or(pass.run(ctx), updateFolderAlerts(ctx, db))
		return pass.latest, err
	})
	err = cmp.Or(err, result.FollowUpErr)
	return outcome(ctx, pass.worked, cmp.Or(err, step.recordAndAlert(ctx, err, shop.AlertFile)))
}

func (p *importPass) run(ctx context.Context) error {
	stuck, err := p.resume(ctx)
	if err != nil {
		return err
	}
	scan, err := scanFolder(ctx, p.db)
	if err != nil {
		return err
	}
	for _, next := range scan.files {
		if p.boundsReached() || ctx.Err() != nil {
			break
		}
		if !next.complete || next.handled() && !next.changed() {
			continue
		}
		if err := failIfClaimed(p.db); err != nil {
			return err
		}
		if err := p.tryFile(ctx, next, stuck); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(scan.files, stuck.awaits) {
		return nil
	}
	return p.alertIfStuck(ctx, stuck)
}

// runBounded runs an import, and pauses it at the bounds.
func (p *importPass) runBounded(ctx context.Context, work func(context.Context, importer.Run) (shop.Import, error)) error {
	ctx, pause := context.WithCancel(ctx)
	defer pause()
	begun := false // the first report comes before any chunk
	_, err := work(ctx, importer.Run{Progress: func(record shop.Import) {
		if begun {
			p.worked, p.latest = true, record
			p.chunks++
			if p.boundsReached() {
				pause()
			}
		}
		begun = true
	}})
	return err
}

func (p *importPass) boundsReached() bool {
	return p.bounds.MaxChunks > 0 && p.chunks >= p.bounds.MaxChunks ||
		p.bounds.For > 0 && p.worked && p.db.Now().Sub(p.started) >= p.bounds.For
}
