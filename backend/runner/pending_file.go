package runner

import (
	"context"
	"slices"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// tryFile imports a file if it can. A failure that concerns only this file is recorded. Any other is returned.
func (p *importPass) tryFile(ctx context.Context, f file, stuck stuckImport) error {
	step, err := loadRetry(ctx, p.db, f.Fingerprint)
	if err != nil || !step.due() {
		return err
	}
	err = p.identify(ctx, &f)
	if err == nil && !f.handled() {
		err = p.importFile(ctx, f, stuck)
	}
	code := shop.CodeOf(err)
	if _, held := holdReasons[code]; held {
		p.worked = true
		return p.db.Watched().Hold(ctx, f.Hash, code)
	}
	switch code {
	case "", shop.FileMissing, shop.Internal:
		return step.record(ctx, err)
	case shop.FileChanged, shop.UnfinishedImport: // a later pass tries it again
		return nil
	}
	return err
}

func (p *importPass) importFile(ctx context.Context, f file, stuck stuckImport) error {
	unfinished, found, err := p.db.Imports().Unfinished(ctx)
	if found && (unfinished.ID != stuck.ID || !stuck.unblockedBy(f)) {
		err = unfinished.InTheWay()
	}
	if err == nil && f.Hash != unfinished.Hash {
		err = p.refuseIfOlder(ctx, f)
	}
	if err != nil {
		return err
	}
	return p.runBounded(ctx, func(ctx context.Context, run importer.Run) (shop.Import, error) {
		return importer.New(p.db).Import(ctx, importer.OnDisk(f.path), importer.Options{Unattended: true}, run)
	})
}

// refuseIfOlder fails if the file would overwrite values that are newer than its own.
func (p *importPass) refuseIfOlder(ctx context.Context, f file) error {
	newer, err := p.db.Watched().SourcesNewerThan(ctx, f.saved)
	if err != nil || len(newer) == 0 {
		return err
	}
	preview, err := importer.New(p.db).Preview(ctx, importer.OnDisk(f.path), importer.Options{})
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
