package api

import (
	"path/filepath"
	"slices"
	"sync"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// PickedFile is a file that the owner chose, dropped or uploaded. The page knows it by ID and never names a path.
type PickedFile struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// Waiting lists the picked files that are yet to be imported or dismissed.
// A drop on the window arrives here: poll file/waiting, or listen on window for the event "tanda:files".
type Waiting struct {
	Files []PickedFile `json:"files"`
}

type inboxFile struct {
	PickedFile
	content importer.File
	started bool // it no longer waits, but its preview can be seen again if its import fails
}

func onDisk(paths []string) []inboxFile {
	files := make([]inboxFile, len(paths))
	for i, path := range paths {
		files[i] = inboxFile{PickedFile: PickedFile{Name: filepath.Base(path)}, content: importer.OnDisk(path)}
	}
	return files
}

// inbox holds the files that she picked last.
type inbox struct {
	mu     sync.Mutex
	files  []inboxFile
	lastID int
}

func (in *inbox) replace(files []inboxFile) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for i := range files {
		in.lastID++
		files[i].ID = in.lastID
	}
	in.files = files
}

func (in *inbox) waiting() Waiting {
	in.mu.Lock()
	defer in.mu.Unlock()
	var waiting Waiting
	for _, file := range in.files {
		if !file.started {
			waiting.Files = append(waiting.Files, file.PickedFile)
		}
	}
	return waiting
}

func (in *inbox) content(id int) (none importer.File, _ error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, file := range in.files {
		if file.ID == id {
			return file.content, nil
		}
	}
	return none, shop.Fail(shop.FileMissing, "app.file_gone", nil)
}

func (in *inbox) markStarted(id int) {
	in.mu.Lock()
	defer in.mu.Unlock()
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
