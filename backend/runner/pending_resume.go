package runner

import (
	"cmp"
	"context"
	"strconv"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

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

// resume continues the unfinished import. If that is for her to do, it fails as busy, and every other file waits.
func (p *importPass) resume(ctx context.Context) (stuckImport, error) {
	unfinished, found, err := p.db.Imports().Unfinished(ctx)
	if !found {
		return stuckImport{}, err
	}
	if err := failIfClaimed(p.db); err != nil {
		return stuckImport{}, err
	}
	if _, isSheet, err := importingSheet(ctx, p.db); err != nil || isSheet { // RefreshSheets continues it
		return stuckImport{}, cmp.Or(err, error(shop.Fail(shop.Busy, "store.busy", nil)))
	}
	if p.bounds.WatchedOnly {
		if watched, err := p.db.Watched().Has(ctx, unfinished.Hash); err != nil {
			return stuckImport{}, err
		} else if !watched {
			return stuckImport{}, shop.Fail(shop.Busy, "store.busy", nil)
		}
	}
	err = p.runBounded(ctx, func(ctx context.Context, run importer.Run) (shop.Import, error) {
		return importer.New(p.db).Resume(ctx, "", run)
	})
	switch code := shop.CodeOf(err); {
	case stuckMessages[code] != "":
		return stuckImport{unfinished, code}, nil
	case code == shop.DamagedFile: // its import has failed, and blocks no other
		return stuckImport{}, p.db.Watched().Hold(ctx, unfinished.Hash, code)
	case code == shop.NotFound: // another process has just finished it
		return stuckImport{}, nil
	}
	return stuckImport{}, err
}

// unblockedBy reports whether a file is the stuck import's own, renamed or changed.
func (s stuckImport) unblockedBy(f file) bool {
	if f.Hash == s.Hash {
		return s.why != shop.PasswordNeeded
	}
	return importer.RedactPath(f.path) == s.Path
}

// awaits reports whether the stuck import's file has just been saved again. Once complete, it will replace the import.
func (s stuckImport) awaits(f file) bool {
	return s.why == shop.FileChanged && !f.complete && s.unblockedBy(f)
}

func (p *importPass) alertIfStuck(ctx context.Context, stuck stuckImport) error {
	unfinished, found, err := p.db.Imports().Unfinished(ctx)
	if err != nil {
		return err
	}
	if !found || unfinished.ID != stuck.ID || unfinished.Chunks != stuck.Chunks {
		return setAlerts(ctx, p.db, "stuck-import")
	}
	return setAlerts(ctx, p.db, "stuck-import", shop.Alert{
		Key: strconv.FormatInt(stuck.ID, 10), Kind: shop.AlertDecision, Import: stuck.ID,
		Message: stuckMessages[stuck.why], Facts: shop.Facts{"File": stuck.File},
	})
}
