package keeping

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// Sweep completes the erasures, if that is due. It erases the rows since found to be an erased customer's, and cleans
// the safety copies, the queue, the free pages and the journal. It returns the names of the copies that it had to delete.
// The caller holds the Importing lock.
func Sweep(ctx context.Context, db *store.DB) (deleted []string, err error) {
	ctx = context.WithoutCancel(ctx)
	if err := removeAbandonedStaging(folderOf(db)); err != nil {
		return nil, store.Explain(db.Folder(), err)
	}
	if due, err := db.Erasures().SweepDue(ctx); !due {
		return nil, err
	}
	erased, err := db.Erasures().All(ctx)
	if err != nil {
		return nil, err
	}
	if err := erase(ctx, db, erased); err != nil {
		return nil, err
	}
	return sweepFiles(ctx, db, erased)
}

// resumeSweep finishes a sweep that was cut short. A failure leaves it due, and must not keep her from her data.
func resumeSweep(ctx context.Context, db *store.DB) {
	_ = removeAbandonedStaging(folderOf(db))
	if due, _ := db.Erasures().SweepDue(ctx); !due {
		return
	}
	if release, err := db.Lock(store.Importing); err == nil {
		defer release()
		_, _ = Sweep(ctx, db)
	}
}

// sweepFiles cleans the safety copies, the webhook's queue, the free pages and the journal.
func sweepFiles(ctx context.Context, db *store.DB, erased shop.Erased) (deleted []string, err error) {
	deleted, err = sweepCopies(ctx, folderOf(db), erased)
	if err := errors.Join(err, db.Deliveries().Unpack(ctx), db.Deliveries().Erase(ctx, erased), db.Compact(ctx)); err != nil {
		return deleted, store.Explain(db.Folder(), err)
	}
	return deleted, db.Erasures().MarkSwept(ctx)
}

// sweepCopies erases the customers from each safety copy. It deletes a copy that is damaged, or whose pseudonyms are of another key.
func sweepCopies(ctx context.Context, folder datafolder.Folder, erased shop.Erased) (deleted []string, err error) {
	copies, err := folder.Copies()
	if err != nil {
		return nil, err
	}
	key := cmp.Or(store.CarriedKey(ctx, folder.Database()), folder.KeyText())
	for _, path := range copies {
		if copyKey := store.CarriedKey(ctx, path); copyKey == "" || copyKey == key {
			err := store.CleanCopy(ctx, path, func(file *store.DB) error {
				return erase(ctx, file, erased)
			})
			if err == nil {
				continue
			}
			if shop.CodeOf(err) != shop.DamagedDatabase {
				return deleted, err
			}
		}
		if err := datafolder.RemoveDatabase(path); err != nil {
			return deleted, err
		}
		deleted = append(deleted, filepath.Base(path))
	}
	return deleted, nil
}
