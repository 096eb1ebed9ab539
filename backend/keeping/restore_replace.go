package keeping

import (
	"context"
	"os"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// replace puts the verified backup in the place of open data. It does so in one transaction, so that a kill leaves
// one or the other and every process that has the data open sees the change. The event enters the history in that
// same transaction. It fails with DamagedDatabase where only a rescue will do.
func (s *stagedBackup) replace(ctx context.Context, db *store.DB, event shop.Event) (replaced shop.Replaced, err error) {
	release, err := lockAll(db)
	if err != nil {
		return replaced, err
	}
	defer release()
	if err := db.FindDamage(ctx); err != nil {
		return replaced, err
	}
	// An earlier restore's deliveries must not be replaced on their way. A damaged queue must not keep her from her backup.
	if err := db.Deliveries().Unpack(ctx); err != nil && shop.CodeOf(err) != shop.DamagedFile {
		return replaced, err
	}
	var used bool
	err = db.Reader().QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM imports) OR EXISTS (SELECT 1 FROM erasures)").Scan(&used)
	if err != nil {
		return replaced, s.explain(err)
	}
	// A missing key is a reason to restore, so it does not stop the restore.
	_, err = db.Key(ctx)
	if shop.CodeOf(err) == shop.DamagedDatabase {
		var recovered bool
		recovered, err = s.recoverKey(ctx, db)
		replaced.CopyLacksKey = !recovered
	}
	if err != nil {
		return shop.Replaced{}, err
	}

	merge := s.newMerge(db, event)
	defer merge.close()
	for _, step := range append(merge.keepSteps(), merge.finish) {
		if err := step(ctx); err != nil {
			return replaced, err
		}
	}
	replaced.RecheckErasures = merge.recheckErasures
	if used {
		replaced.Copy, err = db.SafetyCopy(ctx, "before-restore")
		if err != nil {
			return shop.Replaced{}, err
		}
	}
	if err := db.ReplaceTables(ctx, s.files.Database()); err != nil {
		// The data is still in place and needs no copy, unless the disk only failed to confirm the commit.
		if shop.CodeOf(err) != shop.CannotWrite {
			_ = os.Remove(replaced.Copy)
		}
		return shop.Replaced{}, err
	}
	cleanUpAfterRestore(context.WithoutCancel(ctx), db)
	return replaced, nil
}

// recoverKey gives the backup's key to data that has lost its own, if a pseudonym in both proves that it is the same key.
func (s *stagedBackup) recoverKey(ctx context.Context, db *store.DB) (recovered bool, err error) {
	backup := openFile(db, s.files.Database())
	defer backup.Close()
	if _, err := backup.Conn.ExecContext(ctx, "ATTACH ? AS present", s.home.Database()); err != nil {
		return false, s.explain(err)
	}
	var sameKey bool
	err = backup.Conn.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM main.lines WHERE customer <> '' AND customer IN
		(SELECT customer FROM present.lines UNION ALL SELECT customer FROM present.erasures))`).Scan(&sameKey)
	if key, valid := datafolder.ParseKey(s.files.KeyText()); sameKey && valid {
		return true, s.explain(s.home.WriteKey(key))
	}
	return false, s.explain(err)
}

// cleanUpAfterRestore moves the restored key and queue to their files, and sweeps if that is due. It ignores failures,
// since the restore is committed and the next Key or Open does what is left.
func cleanUpAfterRestore(ctx context.Context, db *store.DB) {
	_, _ = db.Key(ctx)
	_ = db.Deliveries().Unpack(ctx)
	due, _ := db.Erasures().SweepDue(ctx)
	if erased, err := db.Erasures().All(ctx); due && err == nil {
		_, _ = sweepFiles(ctx, db, erased) // a whole Sweep would drop the paid texts that await their orders
	}
}
