package runner

import (
	"context"
	"slices"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// try imports a file if it can. It records a failure of that file alone, and returns one that the next would meet too.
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
