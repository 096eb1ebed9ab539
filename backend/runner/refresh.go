package runner

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/importer"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// RefreshSheets refreshes the sheets that are due. A sheet's failure is stored with it, and holds up no other.
func RefreshSheets(ctx context.Context, db *store.DB, l *labeler.Labeler, bounds Bounds) (State, error) {
	pass := &importPass{db: db, bounds: bounds, started: db.Now()}
	sheets, err := sheetsInOrder(ctx, db)
	for _, c := range sheets {
		if err != nil || pass.boundsReached() || ctx.Err() != nil {
			break
		}
		if isDue(c, db.Now(), bounds) {
			err = forTick(db, l).refresh(ctx, pass, c)
		}
	}
	return outcome(ctx, pass.worked, err)
}

// Sync refreshes every sheet now, whatever its waits, and returns how each ended.
func (r *ImportRunner) Sync(ctx context.Context) ([]shop.Connection, error) {
	sheets, err := sheetsInOrder(ctx, r.db)
	if err != nil {
		return nil, err
	}
	for _, c := range sheets {
		if err := r.refresh(ctx, &importPass{db: r.db}, c); err != nil {
			return nil, err
		}
	}
	return Connections(context.WithoutCancel(ctx), r.db)
}

// sheetsInOrder puts first the sheet whose import is unfinished, since the others wait for it.
func sheetsInOrder(ctx context.Context, db *store.DB) ([]store.Connection, error) {
	all, err := db.Connections().All(ctx)
	if at := slices.IndexFunc(all, func(c store.Connection) bool { return c.Importing }); at > 0 {
		all[0], all[at] = all[at], all[0]
	}
	return all, err
}

// refresh downloads under no lock, so that a slow network keeps nothing else waiting.
func (r *ImportRunner) refresh(ctx context.Context, pass *importPass, c store.Connection) error {
	unfinished, found, err := r.db.Imports().Unfinished(ctx)
	switch blocked := found && !c.Importing; {
	case err != nil, blocked && r.unattended:
		return err
	case blocked:
		return recordRefresh(ctx, r.db, c, afterFailure(c, unfinished.InTheWay()))
	case r.unattended:
		if err := failIfClaimed(r.db); err != nil {
			return err
		}
	}
	sheet, downloadErr := downloadConnected(ctx, r.db, c, 1)
	result, err := r.Run(ctx, func(ctx context.Context) (shop.Import, error) {
		if r.unattended {
			release, err := r.db.Lock(store.Watching)
			if err != nil {
				return shop.Import{}, err
			}
			defer release()
		}
		return r.takeDownload(ctx, pass, c, sheet, downloadErr)
	})
	return cmp.Or(err, result.FollowUpErr)
}

// takeDownload imports what is new in a download, and records how that went.
func (r *ImportRunner) takeDownload(ctx context.Context, pass *importPass, before store.Connection, sheet Sheet, failure error) (shop.Import, error) {
	c, err := r.db.Connections().Get(ctx, before.ID)
	if err == nil && r.unattended {
		err = failIfClaimed(r.db)
	}
	switch {
	case shop.CodeOf(err) == shop.NotFound, ctx.Err() != nil:
		return shop.Import{}, nil
	case err != nil:
		return shop.Import{}, err
	case c.LastImport > before.LastImport, waitsAfterRestore(c) && !waitsAfterRestore(before):
		return shop.Import{}, nil // the data has moved on since the download began, so that may be the older
	}
	var record shop.Import
	if failure == nil {
		failure = pass.runBounded(ctx, func(ctx context.Context, run importer.Run) (_ shop.Import, err error) {
			record, err = importVersion(ctx, r.db, c, sheet, run)
			return record, err
		})
	}
	if shop.CodeOf(failure) == shop.Busy {
		return shop.Import{}, failure
	}
	if ctx.Err() != nil && (failure != nil || record.ID == 0) {
		return shop.Import{}, nil
	}
	ctx = context.WithoutCancel(ctx)
	if failure != nil {
		result := afterFailure(c, failure)
		pass.worked = pass.worked || result.state == shop.SyncHeld && c.State != shop.SyncHeld
		if err = recordRefresh(ctx, r.db, c, result); isOwnFailure(failure) {
			err = failure
		}
		return shop.Import{}, err
	}
	if err := tellOfRejected(ctx, r.db, c, sheet, record); err != nil {
		return record, err // with the version unrecorded, the next refresh tells her
	}
	return record, recordRefresh(ctx, r.db, c, afterRefresh(sheet, record))
}

func waitsAfterRestore(c store.Connection) bool { return c.Why != nil && c.Why.Code == shop.Restored }
