package datafolder

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// copiesFolder holds the safety copies, and the damaged databases that were moved aside.
const copiesFolder = "copies"

// NewCopyName returns a file name that says why and when a copy was made.
// A letter follows the date, or with more digits it could pass for a phone and be hidden in a message.
func NewCopyName(reason string, now time.Time) string {
	return reason + "-" + now.Format("20060102") + "-x" + strings.ToLower(rand.Text()[:7]) + ".db"
}

// Copy returns the path of the copy with that name.
func (f Folder) Copy(name string) string { return filepath.Join(f.Path(copiesFolder), name) }

// UnfinishedCopy is a safety copy's path until it is whole, so that what a kill leaves never passes for one.
func (f Folder) UnfinishedCopy() string { return f.Copy("unfinished") }

// Copies returns the path of each copy, and removes what a kill left of an unfinished one.
// The caller holds the Importing lock.
func (f Folder) Copies() (paths []string, err error) {
	names, _ := fs.Glob(os.DirFS(f.Path(copiesFolder)), "*.db") // fails only for a bad pattern
	for _, name := range names {
		paths = append(paths, f.Copy(name))
	}
	return paths, RemoveDatabase(f.UnfinishedCopy())
}
