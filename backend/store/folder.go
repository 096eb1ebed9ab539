package store

import (
	"os"
	"path/filepath"

	"tanda/backend/store/datafolder"
)

// The names of the two files that hold her data.
const (
	DatabaseFile = datafolder.DatabaseFile
	KeyFile      = datafolder.KeyFile
)

// DefaultFolder is where the data lives unless the owner says otherwise.
func DefaultFolder() (string, error) {
	base, err := os.UserConfigDir()
	return filepath.Join(base, "Tanda"), err
}

// Folder is the absolute path of the data folder.
func (db *DB) Folder() string { return db.folder }

func (db *DB) files() datafolder.Folder { return datafolder.Folder(db.folder) }
