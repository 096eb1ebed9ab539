package keeping

import (
	"context"
	"errors"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// Restored is what a restore brought, and what became of the data that it replaced.
type Restored struct {
	Contents
	shop.Replaced
}

// Notes is what she must know after it.
func (r Restored) Notes(language words.Language) (notes []string) {
	switch facts := (shop.Facts{"File": r.Copy}); {
	case r.Damaged && r.Copy == "":
		notes = append(notes, language.Say("backup.was_lost", nil))
	case r.Damaged:
		notes = append(notes, language.Say("backup.damaged_aside", facts))
	case r.CopyLacksKey:
		notes = append(notes, language.Say("backup.copy_lacks_key", facts))
	case r.Copy != "":
		notes = append(notes, language.Say("backup.copy", facts))
	}
	if r.RecheckErasures {
		notes = append(notes, language.Say("backup.recheck_erasures", nil))
	}
	return append(notes, language.Say("backup.switched_off", nil))
}

// Inspect verifies a backup and says what it holds. It changes nothing, and the data in folder need not open.
func Inspect(ctx context.Context, folder string, file File) (Contents, error) {
	seen, err := withStagedBackup(ctx, folder, file, func(*stagedBackup, shop.Event) (shop.Replaced, error) { return shop.Replaced{}, nil })
	return seen.Contents, err
}

// Restore replaces open data with a backup's, but for its erasures and what was paid for.
// If it fails with DamagedDatabase, close the data and call RestoreFolder.
func Restore(ctx context.Context, db *store.DB, file File) (Restored, error) {
	return withStagedBackup(ctx, db.Folder(), file, func(staged *stagedBackup, event shop.Event) (shop.Replaced, error) {
		return staged.replace(ctx, db, event)
	})
}

// RestoreFolder is Restore for data that is not open, and may be too damaged to be.
func RestoreFolder(ctx context.Context, folder string, file File) (Restored, error) {
	return withStagedBackup(ctx, folder, file, func(staged *stagedBackup, event shop.Event) (shop.Replaced, error) {
		db, err := Open(ctx, folder)
		switch shop.CodeOf(err) {
		case shop.NewerDatabase, shop.Busy, shop.DiskFull, shop.CannotWrite: // nothing is wrong with the data
			return shop.Replaced{}, err
		}
		if err == nil {
			replaced, err := staged.replace(ctx, db, event)
			if closed := db.Close(); shop.CodeOf(err) != shop.DamagedDatabase {
				return replaced, errors.Join(err, closed)
			}
		}
		if err := ctx.Err(); err != nil {
			return shop.Replaced{}, err
		}
		return staged.rescue(ctx, event)
	})
}

// stagedUse is given a verified staged backup, and the event that restoring it would be.
type stagedUse func(*stagedBackup, shop.Event) (shop.Replaced, error)

// withStagedBackup reads and verifies the file in a staged backup, which lasts while use runs.
func withStagedBackup(ctx context.Context, folder string, file File, use stagedUse) (restored Restored, err error) {
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = shop.Fail(shop.Refused, "backup.stopped", nil).Because(err)
		}
	}()
	staged, err := newStagedBackup(ctx, folder)
	if err != nil {
		return restored, err
	}
	defer staged.discard()
	restored.Contents, err = file.read(ctx, staged)
	if err == nil {
		restored.Replaced, err = use(staged, shop.Event{Kind: shop.EventRestore, Orders: restored.Orders, BackupMadeAt: restored.MadeAt})
	}
	return restored, err
}
