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

// Backup writes all her data but the API key, as it is at one moment, while other work goes on.
// Nothing reaches w until the backup has passed every check of a restore.
func Backup(ctx context.Context, db *store.DB, w io.Writer) (Contents, error) {
	draft, err := store.NewDraft(ctx, db.Folder())
	if err != nil {
		return Contents{}, err
	}
	defer draft.Discard()
	if err := draft.Fill(ctx, db); err != nil {
		return Contents{}, err
	}
	const name = "backup" + Extension
	var packErr error
	now := db.Now().UTC().Truncate(time.Second)
	writeErr := writeInto(draft, name, func(w io.Writer) { packErr = pack(w, draft, now) })
	if err := cmp.Or(writeErr, draft.Explain(packErr)); err != nil {
		return Contents{}, err
	}
	file, release, err := OpenFile(draft.Path(name))
	if err != nil {
		return Contents{}, err
	}
	defer release()
	contents, err := file.read(ctx, draft)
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
