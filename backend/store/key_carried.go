package store

import (
	"context"
	"errors"

	"tanda/backend/store/datafolder"
)

// carriedKey is a key that travels inside its database: in a safety copy, and from the commit of
// a restore until it reaches its own file. That is how the data and the key change together.
var carriedKey = Setting[string]{Name: "carried_key"}

// CarryKeySQL stores its argument, a key in hexadecimal, inside the database. The next call of Key moves it to its file.
const CarryKeySQL = "INSERT OR IGNORE INTO settings VALUES ('carried_key', json_quote(?))"

// unpackKey moves a carried key to its file. The caller holds openLock.
func (db *DB) unpackKey(ctx context.Context) error {
	text, err := carriedKey.Get(ctx, db)
	key, valid := datafolder.ParseKey(text)
	if !valid {
		return err
	}
	if err := db.files().WriteKey(key); err != nil {
		return db.explain(err)
	}
	return db.exec(ctx, "DELETE FROM settings WHERE name = ?", carriedKey.Name)
}

// packKey lets a copy of this database be restored on its own.
func (db *DB) packKey(ctx context.Context, path string) error {
	key := db.files().KeyText()
	if key == "" {
		return nil
	}
	file := db.openFile(path)
	return errors.Join(file.exec(ctx, CarryKeySQL, key), file.Close())
}

// CarriedKey returns the key inside a safety copy, in hexadecimal. Any other file has none.
func CarriedKey(ctx context.Context, path string) string {
	file := &DB{readers: connect(path, "query_only(1)")}
	defer file.readers.Close()
	key, _ := carriedKey.Get(ctx, file)
	return key
}
