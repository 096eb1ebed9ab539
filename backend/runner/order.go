package runner

import (
	"cmp"
	"time"
)

// SavedFile is a file's name and the time that it was last saved.
type SavedFile struct {
	Name  string
	Saved time.Time
}

// OldestFirst is the order in which files are imported, whether watched, chosen, dropped or uploaded.
// The newest goes last, so that her latest corrections are the ones that stay. The name breaks a tie.
func OldestFirst(a, b SavedFile) int {
	return cmp.Or(a.Saved.Compare(b.Saved), cmp.Compare(a.Name, b.Name))
}
