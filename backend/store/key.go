package store

import (
	"context"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// Key returns the key of the pseudonyms, making it on first use. It is never replaced once a
// pseudonym depends on it, since every customer would then look new and every erasure would lapse.
func (db *DB) Key(ctx context.Context) (privacy.Key, error) {
	lock := db.lockFile(openLock)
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

// keyIn returns the key file of a folder in hexadecimal, or nothing if there is no such key.
func keyIn(folder string) string {
	text, _ := os.ReadFile(filepath.Join(folder, KeyFile))
	if _, valid := parseKey(string(text)); !valid {
		return ""
	}
	return strings.TrimSpace(string(text))
}

func parseKey(text string) (key privacy.Key, valid bool) {
	decoded, err := hex.DecodeString(strings.TrimSpace(text))
	copy(key[:], decoded)
	return key, err == nil && len(decoded) == len(key)
}
