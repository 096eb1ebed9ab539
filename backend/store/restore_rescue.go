package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tanda/backend/shop"
)

// arriving ends the name of a database that is to take the place of a damaged one.
// The rest of the name is what the damaged one will be called in the folder "copies".
const arriving = ".arriving"

// Rescue puts an examined draft in the place of a damaged or missing database, which must be closed, and moves that aside.
// One rename decides it: from then on, whoever opens the folder finishes the move.
func (d *Draft) Rescue(ctx context.Context, event shop.Event) (shop.Replaced, error) {
	release, err := d.home.lockAll()
	if err != nil {
		return shop.Replaced{}, err
	}
	defer release()
	heir := d.heirOf(d.home, event)
	if err = heir.salvage(ctx, d.Path("salvage")); err == nil {
		err = heir.prepare(ctx)
	}
	if err == nil {
		err = heir.standAlone(ctx)
	}
	heir.close()
	if err != nil {
		return shop.Replaced{}, d.Explain(err)
	}
	name := d.home.newCopyName("damaged")
	if err := os.Rename(d.Path(DatabaseFile), filepath.Join(d.home.folder, name+arriving)); err != nil {
		return shop.Replaced{}, d.Explain(err)
	}
	db, err := Open(context.WithoutCancel(ctx), d.home.folder)
	if err != nil {
		return shop.Replaced{}, err
	}
	_, _ = db.Key(ctx) // or else at its next call
	replaced := shop.Replaced{Damaged: true}
	if aside := filepath.Join(db.folder, copiesFolder, name); exists(aside) {
		replaced.Copy = aside
	}
	return replaced, db.Close()
}

// standAlone readies the draft's very file to be her database. No sweep is left due, since it would delete the damaged one.
func (h *heir) standAlone(ctx context.Context) error {
	if err := h.draft.exec(ctx, "UPDATE erasures SET swept = 1"); err != nil {
		return err
	}
	if _, err := h.draft.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return h.draft.compact(ctx)
}

// finishRescue can be repeated from any point. The caller holds openLock, and has not yet connected.
func (db *DB) finishRescue() error {
	waiting, _ := fs.Glob(os.DirFS(db.folder), "*"+arriving) // fails only for a bad pattern
	for _, name := range waiting {
		aside := filepath.Join(db.folder, "copies", strings.TrimSuffix(name, arriving))
		if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
			return err
		}
		moves := map[string]string{filepath.Join(db.folder, KeyFile): aside + ".key"}
		for _, suffix := range databaseSuffixes {
			moves[db.path()+suffix] = aside + suffix
		}
		for from, to := range moves {
			if err := os.Rename(from, to); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return busy().Because(err) // Windows moves no file that is open
			}
		}
		if err := os.Rename(filepath.Join(db.folder, name), db.path()); err != nil {
			return err
		}
	}
	return nil
}
