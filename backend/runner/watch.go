package runner

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// storedFolder is a folder as it may be stored. Its path can hold a phone, so it is redacted, and the
// keyed hash tells it from others that redact alike.
type storedFolder struct {
	Redacted string `json:"redacted"`
	Sum      string `json:"sum"`
}

var watchedFolder = store.Setting[storedFolder]{Name: "watched_folder"}

// Watch makes that the watched folder.
func Watch(ctx context.Context, db *store.DB, folder string) error {
	path, err := filepath.Abs(expandHome(folder))
	if err != nil {
		return err
	}
	if _, err := os.ReadDir(path); err != nil || folder == "" {
		return shop.Fail(shop.FileMissing, "watch.not_a_folder", shop.Facts{"Folder": importer.RedactPath(folder)})
	}
	key, err := db.Key(ctx)
	if err != nil {
		return err
	}
	return watchedFolder.Set(ctx, db, storedFolder{importer.RedactPath(path), key.Hasher().Sum(path)})
}

// expandHome reads a leading ~ as a shell would, since a path typed in a form passes through no shell.
func expandHome(path string) string {
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	home, err := os.UserHomeDir()
	if first != "~" || err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

// Unwatch leaves no folder watched, and no alert about one.
func Unwatch(ctx context.Context, db *store.DB) error {
	if err := watchedFolder.Set(ctx, db, storedFolder{}); err != nil {
		return err
	}
	return updateFolderAlerts(ctx, db)
}

// Watching is the state of the watched folder.
type Watching struct {
	Folder  string     `json:"folder"`  // empty if none is watched
	Missing bool       `json:"missing"` // it cannot be found or read
	Held    []HeldFile `json:"held"`    // oldest first
}

// HeldFile is a file of the watched folder that is not imported without the owner.
type HeldFile struct {
	ID   string    `json:"id"`
	Name string    `json:"name"` // redacted
	Code shop.Code `json:"code"`
	Path string    `json:"-"`

	hash string
}

// Watched returns the state of the watched folder. It opens none of its files.
func Watched(ctx context.Context, db *store.DB) (Watching, error) {
	scan, err := scanFolder(ctx, db)
	return scan.watching(), err
}

// FindHeld returns the file with that ID, if it still waits for her.
func FindHeld(ctx context.Context, db *store.DB, id string) (HeldFile, error) {
	scan, err := scanFolder(ctx, db)
	if err != nil {
		return HeldFile{}, err
	}
	for _, held := range scan.held() {
		if held.ID == id {
			return held, nil
		}
	}
	return HeldFile{}, shop.Fail(shop.NotFound, "watch.not_waiting", nil)
}

// Decline records that she does not want a held file. Its content, under any name, is neither imported nor asked about again.
func Decline(ctx context.Context, db *store.DB, id string) error {
	held, err := FindHeld(ctx, db, id)
	if err != nil {
		return err
	}
	if err := db.Watched().Hold(ctx, held.hash, store.Declined); err != nil {
		return err
	}
	return updateFolderAlerts(ctx, db)
}

func (f *folder) watching() Watching {
	return Watching{Folder: f.path, Missing: f.missing, Held: f.held()}
}

// WhyMissing names the cause and the next step, for a folder that is Missing.
func (w Watching) WhyMissing() *shop.Error {
	return shop.Fail(shop.FileMissing, "watch.folder_missing", shop.Facts{"Folder": w.Folder})
}

// Why names the cause and the next step.
func (f HeldFile) Why() *shop.Error {
	return shop.Fail(f.Code, holdReasons[f.Code].message, shop.Facts{"File": f.Name})
}

// holdReasons are the failures that reading the same content again would only repeat.
var holdReasons = map[shop.Code]struct {
	kind    shop.AlertKind
	message string
}{
	shop.DamagedFile:      {shop.AlertFile, "watch.damaged"},
	shop.UnsupportedFile:  {shop.AlertFile, "watch.unsupported"},
	shop.TooLarge:         {shop.AlertFile, "watch.too_large"},
	shop.PasswordNeeded:   {shop.AlertDecision, "watch.password"},
	shop.AmbiguousDates:   {shop.AlertDecision, "watch.dates"},
	shop.AmbiguousAmounts: {shop.AlertDecision, "watch.amounts"},
	shop.ColumnsNeeded:    {shop.AlertDecision, "watch.columns"},
	shop.IDsReused:        {shop.AlertDecision, "watch.ids"},
	shop.YearNeeded:       {shop.AlertDecision, "watch.year"},
	shop.InDoubt:          {shop.AlertDecision, "watch.doubt"},
	shop.UnknownSource:    {shop.AlertDecision, "doubt.stranger"},
	shop.OlderFile:        {shop.AlertDecision, "watch.older"},
}
