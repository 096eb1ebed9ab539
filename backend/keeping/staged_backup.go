package keeping

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// The folder of a staged backup and its lock, within the data folder.
const (
	stagingFolder = "draft"
	stagingLock   = string(store.Staging) + ".lock"
)

// stagedBackup is the unpacked data of a backup that is being saved or restored. It lies within the data folder,
// so that the next start finds and removes what a kill leaves of it.
type stagedBackup struct {
	home  datafolder.Folder // her data folder
	files datafolder.Folder // the backup's database and key
	lock  *flock.Flock
}

// newStagedBackup starts an empty one, waiting for any other to be discarded. The data in folder need not open.
func newStagedBackup(ctx context.Context, folder string) (*stagedBackup, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	home := datafolder.Folder(folder)
	staging := home.Path(stagingFolder)
	s := &stagedBackup{home: home, files: datafolder.Folder(staging), lock: flock.New(home.Path(stagingLock))}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, s.explain(err)
	}
	if _, err := s.lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, s.explain(err)
	}
	if err := errors.Join(os.RemoveAll(staging), os.Mkdir(staging, 0o700)); err != nil {
		s.discard()
		return nil, s.explain(err)
	}
	return s, nil
}

func (s *stagedBackup) explain(err error) error { return store.Explain(string(s.home), err) }

// discard removes the staged files. Any that it cannot remove are left to the next sweep.
func (s *stagedBackup) discard() {
	_ = os.RemoveAll(string(s.files))
	_ = s.lock.Close()
}

// removeAbandonedStaging removes the staged backup of a process that was killed.
func removeAbandonedStaging(home datafolder.Folder) error {
	staging := home.Path(stagingFolder)
	if _, err := os.Stat(staging); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	lock := flock.New(home.Path(stagingLock))
	if abandoned, err := lock.TryLock(); !abandoned {
		return err
	}
	defer lock.Close()
	return os.RemoveAll(staging)
}

// fill stages the data as it is at one moment, with its key and the webhook's queue. It holds up no writer.
func (s *stagedBackup) fill(ctx context.Context, db *store.DB) error {
	key, err := db.Key(ctx)
	if err != nil {
		return err
	}
	if err := finishRestore(ctx, db); err != nil {
		return err
	}
	return s.explain(errors.Join(db.Deliveries().Snapshot(ctx, s.files.Database()), s.files.WriteKey(key)))
}

// fillEmpty stages a shop with no orders. It keeps the data folder's key if there is one,
// so that her customers stay those of her backups and safety copies.
func (s *stagedBackup) fillEmpty(ctx context.Context) error {
	db, err := store.Open(ctx, string(s.files))
	if err != nil {
		return err
	}
	key, valid := datafolder.ParseKey(s.home.KeyText())
	if !valid {
		key = privacy.NewKey()
	}
	return s.explain(errors.Join(s.files.WriteKey(key), db.Close()))
}

// verify brings the staged data to this program's format, checks it, and says what it holds.
func (s *stagedBackup) verify(ctx context.Context) (holds shop.Holdings, err error) {
	db, err := Open(ctx, string(s.files))
	if err != nil {
		return holds, err
	}
	defer db.Close()
	breaches, err := db.Check(ctx)
	if err != nil {
		return holds, err
	}
	// A later release may make these two invariants stricter, and it must still accept her backups.
	if slices.ContainsFunc(breaches, func(b store.Breach) bool { return b.Name != "no_phones" && b.Name != "erased_comments" }) {
		return holds, shop.Fail(shop.CheckFailed, "backup.unsound", nil)
	}
	holds.Totals, err = db.Totals(ctx)
	if err != nil {
		return holds, err
	}
	err = db.Reader().QueryRowContext(ctx, `SELECT (SELECT coalesce(max(date), '') FROM lines), (SELECT count(topic) FROM claude_labels),
		(SELECT count(*) FROM attempts WHERE state IN ('uncertain', 'running')), (SELECT count(*) FROM erasures)`,
	).Scan(&holds.LastOrder, &holds.PaidLabels, &holds.PendingBatches, &holds.Erasures)
	return holds, store.Explain(db.Folder(), err)
}
