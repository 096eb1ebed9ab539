package keeping

import (
	"context"
	"os"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// rescue puts the verified backup in the place of a damaged or missing database, which must be closed, and moves that aside.
// One rename commits it: from then on, whoever opens the folder finishes the move.
func (s *stagedBackup) rescue(ctx context.Context, event shop.Event) (shop.Replaced, error) {
	damaged := store.OpenFile(string(s.home), s.home.Database()) // only for its locks: it never connects
	defer damaged.Close()
	release, err := lockAll(damaged.DB)
	if err != nil {
		return shop.Replaced{}, err
	}
	defer release()
	if err := s.prepareRescue(ctx, damaged.DB, event); err != nil {
		return shop.Replaced{}, s.explain(err)
	}
	copyName := datafolder.NewCopyName("damaged", time.Now())
	if err := s.home.BeginSwap(s.files.Database(), copyName); err != nil {
		return shop.Replaced{}, s.explain(err)
	}
	db, err := Open(context.WithoutCancel(ctx), string(s.home))
	if err != nil {
		return shop.Replaced{}, err
	}
	_, _ = db.Key(ctx) // moves the key to its file; if this fails, the next call does
	replaced := shop.Replaced{Damaged: true}
	if _, err := os.Stat(s.home.Copy(copyName)); err == nil {
		replaced.Copy = s.home.Copy(copyName)
	}
	return replaced, db.Close()
}

// prepareRescue makes the staged file itself fit to be her database.
func (s *stagedBackup) prepareRescue(ctx context.Context, damaged *store.DB, event shop.Event) error {
	merge := s.newMerge(damaged, event)
	defer merge.close()
	if err := merge.salvage(ctx, s.files.Path("salvage")); err != nil {
		return err
	}
	if err := merge.finish(ctx); err != nil {
		return err
	}
	// No sweep is left due, since it would delete the damaged database.
	if err := merge.backup.Erasures().MarkSwept(ctx); err != nil {
		return err
	}
	if _, err := merge.backup.Conn.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return merge.backup.Compact(ctx)
}
