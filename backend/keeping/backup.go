package keeping

import (
	"cmp"
	"context"
	"io"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Extension ends the name of a backup.
const Extension = ".tanda"

// Backup writes all her data but the API key, her sheets' links and the webhook's token, as it is at one moment,
// while other work goes on. Nothing reaches w until the backup has passed every check of a restore.
func Backup(ctx context.Context, db *store.DB, w io.Writer) (Contents, error) {
	staged, err := newStagedBackup(ctx, db.Folder())
	if err != nil {
		return Contents{}, err
	}
	defer staged.discard()
	if err := staged.fill(ctx, db); err != nil {
		return Contents{}, err
	}
	if err := staged.dropConnections(ctx, db); err != nil {
		return Contents{}, err
	}
	const name = "backup" + Extension
	var packErr error
	now := db.Now().UTC().Truncate(time.Second)
	writeErr := writeInto(staged, name, func(w io.Writer) { packErr = pack(w, staged, now) })
	if err := cmp.Or(writeErr, staged.explain(packErr)); err != nil {
		return Contents{}, err
	}
	file, release, err := OpenFile(staged.files.Path(name))
	if err != nil {
		return Contents{}, err
	}
	defer release()
	contents, err := file.read(ctx, staged)
	if err := ctx.Err(); err != nil {
		return Contents{}, err
	}
	if shop.CodeOf(err) == shop.DamagedFile {
		return Contents{}, shop.Fail(shop.CheckFailed, "backup.unsound", nil).Because(err)
	}
	if err == nil {
		_, err = io.Copy(w, file)
	}
	return contents, err
}

// RecordBackup puts a backup in the history. Call it once the file is in its place, so that the history never
// lists one that was not saved. It cannot fail: a backup is good even if the data folder takes no more writes.
func RecordBackup(ctx context.Context, db *store.DB, contents Contents) {
	_ = db.Events().Record(ctx, shop.Event{Kind: shop.EventBackup, Orders: contents.Orders})
}
