package runner

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// watching keeps two ticks from weighing the same files. Each import takes store.Importing besides.
const watching store.Work = "watch"

// Bounds limit the importing of one tick. They are checked between chunks, so a tick always gets somewhere.
type Bounds struct {
	MaxChunks int           // 0 for any number
	For       time.Duration // 0 for any time

	// WatchedOnly leaves an import that she began herself unfinished, for her to resume.
	WatchedOnly bool
}

// importing is one turn at the imports.
type importing struct {
	db      *store.DB
	bounds  Bounds
	started time.Time
	chunks  int
	worked  bool
}

// Import continues the unfinished import, and then takes the watched folder's new files, oldest first.
// Cancelling its context pauses it.
func Import(ctx context.Context, db *store.DB, bounds Bounds) (State, error) {
	release, err := db.Lock(watching)
	if err != nil {
		return outcome(ctx, false, err)
	}
	defer release()
	step, err := retryOf(ctx, db, "importing")
	if err != nil || !step.due() {
		return outcome(ctx, false, err)
	}
	turn := &importing{db: db, bounds: bounds, started: db.Now()}
	err = cmp.Or(turn.run(ctx), alertAboutFolder(ctx, db), AfterImport(ctx, db))
	return outcome(ctx, turn.worked, cmp.Or(err, step.recordAndAlert(ctx, err, shop.AlertFile)))
}

func (t *importing) run(ctx context.Context) error {
	stuck, err := t.resume(ctx)
	if err != nil {
		return err
	}
	seen, err := look(ctx, t.db)
	if err != nil {
		return err
	}
	for _, next := range seen.files {
		if t.spent() || ctx.Err() != nil {
			break
		}
		if !next.whole || next.settled() && !next.changed() {
			continue
		}
		if err := giveWay(t.db); err != nil {
			return err
		}
		if err := t.try(ctx, next, stuck); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(seen.files, stuck.awaits) {
		return nil
	}
	return t.alertIfStuck(ctx, stuck)
}

// within runs an import, and pauses it at the bounds.
func (t *importing) within(ctx context.Context, work func(context.Context, importer.Run) (shop.Import, error)) error {
	ctx, pause := context.WithCancel(ctx)
	defer pause()
	begun := false // the first report comes before any chunk
	_, err := work(ctx, importer.Run{Progress: func(shop.Import) {
		if begun {
			t.worked = true
			if t.chunks++; t.spent() {
				pause()
			}
		}
		begun = true
	}})
	return err
}

func (t *importing) spent() bool {
	return t.bounds.MaxChunks > 0 && t.chunks >= t.bounds.MaxChunks ||
		t.bounds.For > 0 && t.worked && t.db.Now().Sub(t.started) >= t.bounds.For
}
