package store

import (
	"context"
	"encoding/json"
)

// Setting is one stored choice of the owner's. The package that acts on it declares it.
type Setting[T any] struct {
	Name    string
	Default T
}

// Get returns her choice, or the default if she has made none.
func (s Setting[T]) Get(ctx context.Context, db *DB) (T, error) {
	stored, err := Column[[]byte](ctx, db.readers, "SELECT value FROM settings WHERE name = ?", s.Name)
	if err != nil || len(stored) == 0 {
		return s.Default, db.explain(err)
	}
	var value T
	err = json.Unmarshal(stored[0], &value)
	return value, err
}

// Set stores her choice.
func (s Setting[T]) Set(ctx context.Context, db *DB, value T) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return db.exec(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", s.Name, string(encoded))
}
