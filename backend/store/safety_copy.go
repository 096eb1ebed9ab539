package store

import (
	"context"
	"os"
	"path/filepath"

	"tanda/backend/store/datafolder"
)

// SafetyCopy keeps the database as it is now, with its key, in the folder "copies", and returns the copy's path.
func (db *DB) SafetyCopy(ctx context.Context, reason string) (string, error) {
	unfinished := db.files().UnfinishedCopy()
	path := db.files().Copy(datafolder.NewCopyName(reason, db.Now()))
	err := db.copyInto(ctx, unfinished)
	if err == nil {
		err = os.Rename(unfinished, path)
	}
	if err != nil {
		_ = datafolder.RemoveDatabase(unfinished) // or else the next copy or sweep does
		return "", db.explain(err)
	}
	return path, nil
}

func (db *DB) copyInto(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := datafolder.RemoveDatabase(path); err != nil {
		return err
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil { // SQLite would let others read it
		return err
	}
	if _, err := db.writer.ExecContext(ctx, "VACUUM INTO ?", path); err != nil {
		return err
	}
	return db.packKey(ctx, path)
}
