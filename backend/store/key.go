package store

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store/datafolder"
)

// Key returns the key of the pseudonyms, making it on first use. It is never replaced once a
// pseudonym depends on it, since every customer would then look new and every erasure would lapse.
func (db *DB) Key(ctx context.Context) (privacy.Key, error) {
	lock := db.lockFile(openLock)
	if err := lock.Lock(); err != nil {
		return privacy.Key{}, db.explain(err)
	}
	defer lock.Close()

	if err := db.unpackKey(ctx); err != nil {
		return privacy.Key{}, err
	}
	text, err := os.ReadFile(db.files().Path(KeyFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return privacy.Key{}, db.explain(err)
	}
	if key, valid := datafolder.ParseKey(string(text)); valid {
		return key, nil
	}
	var used bool
	err = db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM lines) OR EXISTS (SELECT 1 FROM erasures)").Scan(&used)
	if err != nil {
		return privacy.Key{}, db.explain(err)
	}
	if used {
		return privacy.Key{}, shop.Fail(shop.DamagedDatabase, "store.key_missing", shop.Facts{"Folder": db.folder})
	}
	key := privacy.NewKey()
	return key, db.explain(db.files().WriteKey(key))
}
