package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"

	"tanda/backend/shop"
)

// Restore replaces the data with an examined draft in one transaction, so that a kill leaves one or the other
// and every process that has it open sees the change. It fails with DamagedDatabase where only Rescue will do.
// The event enters the history in that same transaction.
func (d *Draft) Restore(ctx context.Context, db *DB, event shop.Event) (replaced shop.Replaced, err error) {
	release, err := db.lockAll()
	if err != nil {
		return replaced, err
	}
	defer release()
	if err := db.FindDamage(ctx); err != nil {
		return replaced, err
	}
	var used bool
	err = db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM imports) OR EXISTS (SELECT 1 FROM erasures)").Scan(&used)
	if err != nil {
		return replaced, db.explain(err)
	}
	// A key that is missing is a reason to restore, not an obstacle.
	if _, err = db.Key(ctx); shop.CodeOf(err) == shop.DamagedDatabase {
		var found bool
		found, err = d.giveKeyBack(ctx, db)
		replaced.CopyLacksKey = !found
	}
	if err != nil {
		return shop.Replaced{}, err
	}

	heir := d.heirOf(db, event)
	defer heir.close()
	for _, step := range append(heir.keepSteps(), heir.prepare) {
		if err := step(ctx); err != nil {
			return replaced, err
		}
	}
	replaced.RecheckErasures = heir.recheckErasures
	if used {
		if replaced.Copy, err = db.SafetyCopy(ctx, "before-restore"); err != nil {
			return shop.Replaced{}, err
		}
	}
	if err := db.takeTablesOf(ctx, d.Path(DatabaseFile)); err != nil {
		if shop.CodeOf(err) != shop.CannotWrite { // a commit that the disk failed to confirm may yet stand
			_ = os.Remove(replaced.Copy) // of data that is still in place
		}
		return shop.Replaced{}, err
	}
	db.settleRestore(context.WithoutCancel(ctx))
	return replaced, nil
}

// giveKeyBack replaces the key that the data has lost with the draft's, if a pseudonym in both proves them one key.
func (d *Draft) giveKeyBack(ctx context.Context, db *DB) (found bool, err error) {
	draft := db.alone(d.Path(DatabaseFile))
	defer draft.Close()
	if _, err := draft.writer.ExecContext(ctx, "ATTACH ? AS present", db.path()); err != nil {
		return false, db.explain(err)
	}
	err = draft.writer.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM main.lines WHERE customer <> '' AND customer IN
		(SELECT customer FROM present.lines UNION ALL SELECT customer FROM present.erasures))`).Scan(&found)
	if key, valid := parseKey(keyIn(d.Path(""))); found && valid {
		return true, db.explain(db.writeKey(key))
	}
	return false, db.explain(err)
}

// settleRestore cannot fail a restore that stands: what it leaves undone, the next Key or Sweep does.
func (db *DB) settleRestore(ctx context.Context) {
	_, _ = db.Key(ctx)
	erasures := db.Erasures()
	due, _ := erasures.sweepDue(ctx)
	if erased, err := erasures.All(ctx); due && err == nil {
		_, _ = erasures.sweepBytes(ctx, erased) // a whole Sweep would drop the paid texts that await their orders
	}
}

// takeTablesOf replaces every row with those of a database of the same format.
func (db *DB) takeTablesOf(ctx context.Context, path string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	target := db.alone(db.path())
	defer target.Close()
	return target.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// The counters of AUTOINCREMENT go last, since filling the other tables moves them.
		tables, err := Column[string](ctx, tx, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence'")
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "ATTACH ? AS draft", path); err != nil {
			return err
		}
		for _, table := range tables {
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("DELETE FROM main.%[1]q; INSERT INTO main.%[1]q SELECT * FROM draft.%[1]q", table)); err != nil {
				return err
			}
		}
		return nil
	})
}
