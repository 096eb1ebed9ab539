package datafolder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tanda/backend/shop"
)

// replacementSuffix ends the name of a database that waits to replace the folder's own.
// The rest of the name is what the replaced one will be called among the copies.
const replacementSuffix = ".arriving"

// BeginSwap commits the folder to a new database with one rename. Whoever opens the folder next calls FinishSwap.
func (f Folder) BeginSwap(replacement, copyName string) error {
	return os.Rename(replacement, f.Path(copyName+replacementSuffix))
}

// FinishSwap moves the database and its key among the copies, and puts a waiting replacement in their place.
// It can be repeated from any point. The caller holds the folder's opening lock, and has not yet connected.
func (f Folder) FinishSwap() error {
	waiting, _ := fs.Glob(os.DirFS(string(f)), "*"+replacementSuffix) // fails only for a bad pattern
	for _, name := range waiting {
		aside := f.Copy(strings.TrimSuffix(name, replacementSuffix))
		if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
			return err
		}
		moves := map[string]string{f.Path(KeyFile): aside + ".key"}
		for _, suffix := range databaseSuffixes {
			moves[f.Database()+suffix] = aside + suffix
		}
		for from, to := range moves {
			if err := os.Rename(from, to); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return shop.Fail(shop.Busy, "store.busy", nil).Because(err) // Windows moves no file that is open
			}
		}
		if err := os.Rename(f.Path(name), f.Database()); err != nil {
			return err
		}
	}
	return nil
}
