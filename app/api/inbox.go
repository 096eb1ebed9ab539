package api

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"tanda/backend/importer"
	"tanda/backend/importer/input"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

// PickedFile is a file that the owner chose, dropped or uploaded, or a download of a Google Sheet.
// The page knows it by ID and never names a path.
type PickedFile struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Position int    `json:"turn"` // from 1, among the files picked together
	Of       int    `json:"of"`
	Exposed  bool   `json:"exposed,omitempty"` // it is a Google Sheet that anyone with its link can read
}

// Waiting lists the picked files that are yet to be imported or dismissed.
// app/state lists them too. After a drop, the window tells the page to ask for it with the event "tanda:files".
type Waiting struct {
	Files []PickedFile `json:"files"`
}

type inboxFile struct {
	PickedFile
	content input.Input
	path    string // if it is on disk
	saved   time.Time
	started bool // it no longer waits, but its preview can be seen again if its import fails
}

func oldestFirst(a, b inboxFile) int {
	return runner.OldestFirst(runner.SavedFile{Name: a.Name, Saved: a.saved}, runner.SavedFile{Name: b.Name, Saved: b.saved})
}

func onDisk(paths []string) []inboxFile {
	files := make([]inboxFile, len(paths))
	for i, path := range paths {
		files[i] = inboxFile{PickedFile: PickedFile{Name: filepath.Base(path)}, content: importer.OnDisk(path), path: path}
		if info, err := os.Stat(path); err == nil { // otherwise its preview says what is wrong
			files[i].saved = info.ModTime()
		}
	}
	return files
}

// inbox holds the files that she picked last, in the order in which to import them.
type inbox struct {
	mu     sync.Mutex
	files  []inboxFile
	picked int // counts those that have left, too
	lastID int
}

func (in *inbox) replace(files []inboxFile) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.files, in.picked = nil, 0
	in.enqueue(files)
}

// extend adds to the files picked last, since a browser sends them one by one.
func (in *inbox) extend(files []inboxFile) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.enqueue(files)
}

func (in *inbox) enqueue(files []inboxFile) {
	for _, file := range files {
		in.lastID++
		in.picked++
		file.ID, file.Position = in.lastID, in.picked
		in.files = append(in.files, file)
	}
	// The files change order and the positions do not, so a gap stays where a file has left.
	for i, file := range slices.SortedStableFunc(slices.Values(in.files), oldestFirst) {
		file.Position = in.files[i].Position
		in.files[i] = file
	}
}

func (in *inbox) waiting() Waiting {
	in.mu.Lock()
	defer in.mu.Unlock()
	var waiting Waiting
	for _, file := range in.files {
		if !file.started {
			file.Of = in.picked
			waiting.Files = append(waiting.Files, file.PickedFile)
		}
	}
	return waiting
}

// holds reports whether the file at that path is waiting.
func (in *inbox) holds(path string) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.ContainsFunc(in.files, func(file inboxFile) bool { return file.path == path && !file.started })
}

func (in *inbox) content(id int) (input.Input, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, file := range in.files {
		if file.ID == id {
			return file.content, nil
		}
	}
	return nil, shop.Fail(shop.FileMissing, "app.file_gone", nil)
}

func (in *inbox) markStarted(id int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	// Earlier uploads need not stay in memory.
	in.files = slices.DeleteFunc(in.files, func(file inboxFile) bool { return file.started && file.ID != id })
	for i := range in.files {
		if in.files[i].ID == id {
			in.files[i].started = true
		}
	}
}

func (in *inbox) remove(id int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.files = slices.DeleteFunc(in.files, func(file inboxFile) bool { return file.ID == id })
}
