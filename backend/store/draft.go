package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// Draft is the data of a backup on its way out or in. It lies within the data folder,
// where what a kill leaves of it is found and removed.
type Draft struct {
	home    *DB // not open: only its folder is used
	release func() error
}

// NewDraft starts an empty draft, waiting for any other to be discarded. The data in folder need not open.
func NewDraft(ctx context.Context, folder string) (*Draft, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	home := &DB{Now: time.Now, folder: folder}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, home.explain(err)
	}
	lock := home.lockFile(draftFolder)
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, home.explain(err)
	}
	d := &Draft{home, lock.Close}
	if err := errors.Join(os.RemoveAll(d.Path("")), os.Mkdir(d.Path(""), 0o700)); err != nil {
		d.Discard()
		return nil, home.explain(err)
	}
	return d, nil
}

// Path is where the draft keeps the file of that name.
func (d *Draft) Path(name string) string { return filepath.Join(d.home.folder, draftFolder, name) }

// Explain turns a failure to write the draft into a coded error.
func (d *Draft) Explain(err error) error { return d.home.explain(err) }

// Discard removes the draft. What it cannot is left to the next sweep.
func (d *Draft) Discard() {
	_ = os.RemoveAll(d.Path(""))
	_ = d.release()
}

// dropAbandonedDraft removes the draft of a process that was killed.
func (db *DB) dropAbandonedDraft() error {
	path := filepath.Join(db.folder, draftFolder)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	lock := db.lockFile(draftFolder)
	if abandoned, err := lock.TryLock(); !abandoned {
		return err
	}
	defer lock.Close()
	return os.RemoveAll(path)
}

// Fill puts into the draft the data as it is at one moment, and its key. It holds up no writer.
func (d *Draft) Fill(ctx context.Context, db *DB) error {
	key, err := db.Key(ctx)
	if err != nil {
		return err
	}
	source := db.alone(db.path())
	_, err = source.writer.ExecContext(ctx, "VACUUM INTO ?", d.Path(DatabaseFile))
	draft := &DB{folder: d.Path("")}
	return db.explain(errors.Join(err, source.Close(), draft.writeKey(key)))
}

// FillEmpty puts into the draft a shop with no orders. It keeps the data folder's key if there is one,
// so that her customers stay those of her backups and safety copies.
func (d *Draft) FillEmpty(ctx context.Context) error {
	db, err := Open(ctx, d.Path(""))
	if err != nil {
		return err
	}
	key, valid := parseKey(keyIn(d.home.folder))
	if !valid {
		key = privacy.NewKey()
	}
	return d.Explain(errors.Join(db.writeKey(key), db.Close()))
}

// Examine brings the draft to this program's format, verifies it, and says what it holds.
func (d *Draft) Examine(ctx context.Context) (holds shop.Holdings, err error) {
	db, err := Open(ctx, d.Path(""))
	if err != nil {
		return holds, err
	}
	defer db.Close()
	breaches, err := db.Check(ctx)
	if err != nil {
		return holds, err
	}
	// These two invariants go by rules that a later release may sharpen, and it must still take her backups.
	if slices.ContainsFunc(breaches, func(b Breach) bool { return b.Name != "no_phones" && b.Name != "erased_comments" }) {
		return holds, shop.Fail(shop.CheckFailed, "backup.unsound", nil)
	}
	if holds.Totals, err = db.Totals(ctx); err != nil {
		return holds, err
	}
	err = db.readers.QueryRowContext(ctx, `SELECT (SELECT coalesce(max(date), '') FROM lines), (SELECT count(topic) FROM claude_labels),
		(SELECT count(*) FROM attempts WHERE state IN ('uncertain', 'running')), (SELECT count(*) FROM erasures)`,
	).Scan(&holds.LastOrder, &holds.PaidLabels, &holds.PendingBatches, &holds.Erasures)
	return holds, db.explain(err)
}
