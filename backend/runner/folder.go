package runner

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"tanda/backend/importer"
	"tanda/backend/privacy"
	"tanda/backend/store"
)

// quietPeriod is how long a file must go unchanged before it counts as completely written.
const quietPeriod = time.Minute

var (
	spreadsheetEndings = []string{".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv"}
	downloadEndings    = []string{".part", ".crdownload", ".download", ".partial"}
)

// folder is the watched folder at one moment.
type folder struct {
	path    string // redacted if it is missing
	missing bool
	files   []file // oldest first
}

// file is a spreadsheet in the folder, with what is remembered of it.
type file struct {
	store.WatchedFile
	id       string // stays the same when the file changes
	path     string
	saved    time.Time
	last     content
	complete bool // nothing seems to be writing it
}

func (f file) name() string { return privacy.Redact(filepath.Base(f.path)) }

// handled reports whether a tick has nothing more to do with the file.
func (f file) handled() bool { return f.Imported || f.Held != "" }

// awaitsOwner reports whether the file is held for her to decide.
func (f file) awaitsOwner() bool { return !f.Imported && f.Held != "" && f.Held != store.Declined }

// scanFolder lists the watched folder, without opening a file.
func scanFolder(ctx context.Context, db *store.DB) (folder, error) {
	stored, err := watchedFolder.Get(ctx, db)
	if err != nil || stored.Redacted == "" {
		return folder{}, err
	}
	key, err := db.Key(ctx)
	if err != nil {
		return folder{}, err
	}
	hasher := key.Hasher()
	for _, path := range importer.ExpandPath(stored.Redacted) {
		if entries, err := os.ReadDir(path); err == nil && hasher.Sum(path) == stored.Sum {
			scan := folder{path: path}
			err := scan.list(ctx, db, hasher, entries)
			return scan, err
		}
	}
	return folder{path: stored.Redacted, missing: true}, nil
}

func (f *folder) list(ctx context.Context, db *store.DB, hasher *privacy.Hasher, entries []fs.DirEntry) error {
	downloading := map[string]bool{} // a browser may reserve the final name beside its partial file
	for _, entry := range entries {
		if ending := filepath.Ext(entry.Name()); slices.Contains(downloadEndings, ending) {
			downloading[strings.TrimSuffix(entry.Name(), ending)] = true
		}
	}
	for _, entry := range entries {
		name := entry.Name()
		if !isSpreadsheet(name) {
			continue
		}
		path := filepath.Join(f.path, name)
		info, err := os.Stat(path) // follows a link
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		saved := info.ModTime()
		fingerprint := hasher.Sum(name, strconv.FormatInt(info.Size(), 10), strconv.FormatInt(saved.UnixNano(), 10))
		id := hasher.Sum(name)
		last, err := contentOf(id).Get(ctx, db)
		if err != nil {
			return err
		}
		known, err := db.Watched().File(ctx, fingerprint, last.Since)
		if err != nil {
			return err
		}
		// A time far ahead comes from another computer's clock, and is no sign of writing.
		complete := info.Size() > 0 && !downloading[name] && db.Now().Sub(saved).Abs() >= quietPeriod
		f.files = append(f.files, file{known, id, path, saved, last, complete})
	}
	slices.SortStableFunc(f.files, func(a, b file) int {
		return OldestFirst(SavedFile{filepath.Base(a.path), a.saved}, SavedFile{filepath.Base(b.path), b.saved})
	})
	return nil
}

// isSpreadsheet leaves out hidden files, LibreOffice's locks among them, and Office's owner files.
func isSpreadsheet(name string) bool {
	return slices.Contains(spreadsheetEndings, strings.ToLower(filepath.Ext(name))) &&
		!strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$")
}

// held lists the files that wait for her. Of files with equal content, only the oldest is listed.
func (f *folder) held() []HeldFile {
	held, listed := []HeldFile{}, map[string]bool{}
	for _, each := range f.files {
		if each.awaitsOwner() && !listed[each.Hash] {
			listed[each.Hash] = true
			held = append(held, HeldFile{ID: each.id, Name: each.name(), Code: each.Held, Path: each.path, hash: each.Hash})
		}
	}
	return held
}
