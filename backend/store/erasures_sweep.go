package store

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"tanda/backend/shop"
)

// Sweep takes erased customers out of the rows since shown to be theirs, the safety copies, the free pages and
// the journal, if that is due. It returns the names of the copies that it had to delete.
// The caller holds the Importing lock.
func (e Erasures) Sweep(ctx context.Context) (deleted []string, err error) {
	ctx = context.WithoutCancel(ctx)
	if err := e.db.dropAbandonedDraft(); err != nil {
		return nil, e.db.explain(err)
	}
	if due, err := e.sweepDue(ctx); !due {
		return nil, err
	}
	erased, err := e.All(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := e.Apply(ctx, erased); err != nil {
		return nil, err
	}
	return e.sweepBytes(ctx, erased)
}

func (e Erasures) sweepBytes(ctx context.Context, erased shop.Erased) (deleted []string, err error) {
	deleted, err = e.sweepCopies(ctx, erased)
	if err := errors.Join(err, e.db.compact(ctx)); err != nil {
		return deleted, e.db.explain(err)
	}
	return deleted, e.db.exec(ctx, "UPDATE erasures SET swept = 1")
}

func (e Erasures) sweepDue(ctx context.Context) (due bool, err error) {
	err = e.db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM erasures WHERE NOT swept)").Scan(&due)
	return due, e.db.explain(err)
}

// resumeSweep finishes a sweep that was cut short. What it cannot finish stays due, and must not keep her from her data.
func (e Erasures) resumeSweep(ctx context.Context) {
	_ = e.db.dropAbandonedDraft()
	if due, _ := e.sweepDue(ctx); !due {
		return
	}
	if release, err := e.db.Lock(Importing); err == nil {
		defer release()
		_, _ = e.Sweep(ctx)
	}
}

// sweepCopies deletes only a copy that is damaged, or whose pseudonyms are of another key.
func (e Erasures) sweepCopies(ctx context.Context, erased shop.Erased) (deleted []string, err error) {
	copies, err := e.db.safetyCopies()
	if err != nil {
		return nil, err
	}
	key := cmp.Or(CarriedKey(ctx, e.db.path()), keyIn(e.db.folder))
	for _, path := range copies {
		if its := CarriedKey(ctx, path); its == "" || its == key {
			err := cleanCopy(ctx, path, func(file *DB) error {
				_, err := file.Erasures().Apply(ctx, erased)
				return err
			})
			if err == nil {
				continue
			}
			if shop.CodeOf(err) != shop.DamagedDatabase {
				return deleted, err
			}
		}
		if err := removeDatabase(path); err != nil {
			return deleted, err
		}
		deleted = append(deleted, filepath.Base(path))
	}
	return deleted, nil
}

// compact writes the database afresh and empties its journal. Deleting securely is not enough, since
// a row that once moved between pages may have left its bytes in the unused part of one.
func (db *DB) compact(ctx context.Context) error {
	if _, err := db.writer.ExecContext(ctx, "VACUUM"); err != nil {
		return err
	}
	var blocked bool
	err := db.writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&blocked, new(int), new(int))
	if blocked {
		return busy()
	}
	return err
}
