// Package datafolder names, moves and removes the files of a data folder. It runs no SQL.
package datafolder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// The two files that hold her data. A backup holds both.
const (
	DatabaseFile = "tanda.db"
	KeyFile      = "pseudonym.key"
)

// Folder is the path of a data folder.
type Folder string

// Path returns the path of a file in the folder.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Database returns the path of the folder's database.
func (f Folder) Database() string { return f.Path(DatabaseFile) }

// smallestDatabase is one page of the least size that SQLite allows.
const smallestDatabase = 512

// LacksDatabase reports whether the database's file is missing, or too short to hold anything.
func (f Folder) LacksDatabase() bool {
	file, err := os.Stat(f.Database())
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return file.Mode().IsRegular() && file.Size() < smallestDatabase
}

// databaseSuffixes name the files that SQLite may keep for one database.
var databaseSuffixes = []string{"-journal", "-wal", "-shm", ""}

// RemoveDatabase removes a database file and its journals, if they exist.
func RemoveDatabase(path string) error {
	for _, suffix := range databaseSuffixes {
		if err := os.RemoveAll(path + suffix); err != nil {
			return err
		}
	}
	return nil
}
