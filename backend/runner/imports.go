package runner

import (
	"cmp"
	"context"
	"slices"
	"strconv"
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
		if next.whole && !next.settled() {
			if err := t.try(ctx, next, stuck); err != nil {
				return err
			}
		}
	}
	return t.alertIfStuck(ctx, stuck)
}

// stuckImport is an unfinished import that a tick cannot continue. The zero value is none.
type stuckImport struct {
	shop.Import
	why shop.Code
}

var stuckMessages = map[shop.Code]string{
	shop.PasswordNeeded: "tick.stuck_password",
	shop.FileMissing:    "tick.stuck_missing",
	shop.FileChanged:    "tick.stuck_changed",
}

func (t *importing) resume(ctx context.Context) (stuckImport, error) {
	unfinished, found, err := t.db.Imports().Unfinished(ctx)
	if !found {
		return stuckImport{}, err
	}
	err = t.within(ctx, func(ctx context.Context, run importer.Run) (shop.Import, error) {
		return importer.New(t.db).Resume(ctx, "", run)
	})
	switch code := shop.CodeOf(err); {
	case stuckMessages[code] != "":
		return stuckImport{unfinished, code}, nil
	case code == shop.NotFound: // another process has just finished it
		return stuckImport{}, nil
	}
	return stuckImport{}, err
}

// freedBy reports whether a file is the stuck import's own, renamed or changed.
func (s stuckImport) freedBy(f file) bool {
	if f.Hash == s.Hash {
		return s.why != shop.PasswordNeeded
	}
	return importer.RedactPath(f.path) == s.Path
}

func (t *importing) alertIfStuck(ctx context.Context, stuck stuckImport) error {
	unfinished, found, err := t.db.Imports().Unfinished(ctx)
	if err != nil {
		return err
	}
	if !found || unfinished.ID != stuck.ID || unfinished.Chunks != stuck.Chunks {
		return setAlerts(ctx, t.db, "stuck-import")
	}
	return setAlerts(ctx, t.db, "stuck-import", shop.Alert{
		Key: strconv.FormatInt(stuck.ID, 10), Kind: shop.AlertDecision, Import: stuck.ID,
		Message: stuckMessages[stuck.why], Facts: shop.Facts{"File": stuck.File},
	})
}

// try keeps a file's failure to that file. It returns only those that the next file would meet too.
func (t *importing) try(ctx context.Context, f file, stuck stuckImport) error {
	step, err := retryOf(ctx, t.db, f.Fingerprint)
	if err != nil || !step.due() {
		return err
	}
	if err = t.identify(ctx, &f); err == nil && !f.settled() {
		err = t.take(ctx, f, stuck)
	}
	code := shop.CodeOf(err)
	if _, held := holds[code]; held {
		t.worked = true
		return t.db.Watched().Hold(ctx, f.Hash, code)
	}
	switch code {
	case "", shop.FileMissing, shop.Internal:
		return step.record(ctx, err)
	case shop.FileChanged, shop.UnfinishedImport: // its turn will come
		return nil
	}
	return err
}

// identify learns a file's content, which may be known under another name.
func (t *importing) identify(ctx context.Context, f *file) (err error) {
	if f.Hash == "" {
		if f.Hash, err = importer.OnDisk(f.path).Hash(); err != nil {
			return err
		}
		if err := t.db.Watched().Remember(ctx, f.Fingerprint, f.Hash, f.saved); err != nil {
			return err
		}
	}
	f.WatchedFile, err = t.db.Watched().File(ctx, f.Fingerprint)
	return err
}

func (t *importing) take(ctx context.Context, f file, stuck stuckImport) error {
	unfinished, found, err := t.db.Imports().Unfinished(ctx)
	if found && (unfinished.ID != stuck.ID || !stuck.freedBy(f)) {
		err = unfinished.InTheWay()
	}
	if err == nil && f.Hash != unfinished.Hash {
		err = t.refuseIfOlder(ctx, f)
	}
	if err != nil {
		return err
	}
	return t.within(ctx, func(ctx context.Context, run importer.Run) (shop.Import, error) {
		return importer.New(t.db).Import(ctx, importer.OnDisk(f.path), importer.Options{}, run)
	})
}

// refuseIfOlder fails if the file would overwrite values that are newer than its own.
func (t *importing) refuseIfOlder(ctx context.Context, f file) error {
	newer, err := t.db.Watched().SourcesNewerThan(ctx, f.saved)
	if err != nil || len(newer) == 0 {
		return err
	}
	preview, err := importer.New(t.db).Preview(ctx, importer.OnDisk(f.path), importer.Options{})
	switch {
	case err != nil:
		return err
	case preview.Question != nil:
		return preview.Question.Err
	case slices.Contains(newer, preview.Source) && preview.Counts.Updated+preview.Counts.Removed > 0:
		return HeldFile{Name: f.name(), Code: shop.OlderFile}.Why()
	}
	return nil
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
