package store

import (
	"context"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// KeyFile is the name of the pseudonym key, which lies beside the database.
const KeyFile = "pseudonym.key"

// Key returns the key of the pseudonyms, making it on first use. It is never replaced once a
// pseudonym depends on it, since every customer would then look new and every erasure would lapse.
func (db *DB) Key(ctx context.Context) (privacy.Key, error) {
	lock := db.lockFile("open")
	if err := lock.Lock(); err != nil {
		return privacy.Key{}, db.explain(err)
	}
	defer lock.Close()

	if err := db.settleKey(ctx); err != nil {
		return privacy.Key{}, err
	}
	text, err := os.ReadFile(filepath.Join(db.folder, KeyFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return privacy.Key{}, db.explain(err)
	}
	if key, valid := parseKey(string(text)); valid {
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
	return key, db.explain(db.writeKey(key))
}

// writeKey returns only when the key is on the disk, before any row that depends on it.
func (db *DB) writeKey(key privacy.Key) error {
	path := filepath.Join(db.folder, KeyFile)
	file, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(hex.EncodeToString(key[:]) + "\n")
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
