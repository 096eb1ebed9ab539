package store

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
)

// What a data folder holds, beside its lock files. A backup holds the first two.
const (
	DatabaseFile = "tanda.db"
	KeyFile      = "pseudonym.key"
	copiesFolder = "copies" // safety copies, and damaged databases that were moved aside
	draftFolder  = "draft"  // a backup on its way out or in
)

// DefaultFolder is where the data lives unless the owner says otherwise.
func DefaultFolder() (string, error) {
	base, err := os.UserConfigDir()
	return filepath.Join(base, "Tanda"), err
}

// Folder is the absolute path of the data folder.
func (db *DB) Folder() string { return db.folder }

func (db *DB) path() string { return filepath.Join(db.folder, DatabaseFile) }

// newCopyName is a file name in copiesFolder that says why and when the copy was made.
// A letter follows the date, or with more digits it could pass for a phone and be hidden in a message.
func (db *DB) newCopyName(reason string) string {
	return reason + "-" + db.Now().Format("20060102") + "-x" + strings.ToLower(rand.Text()[:7]) + ".db"
}

// databaseSuffixes name the files that SQLite may keep for one database.
var databaseSuffixes = []string{"-journal", "-wal", "-shm", ""}

func removeDatabase(path string) error {
	for _, suffix := range databaseSuffixes {
		if err := os.RemoveAll(path + suffix); err != nil {
			return err
		}
	}
	return nil
}
