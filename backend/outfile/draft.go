package outfile

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A draft is a file that is still being written. It holds customers' comments, so its name is never a hidden one.
const draftPrefix = "tanda-unfinished-"

// draftName also matches the hidden drafts of earlier releases.
var draftName = regexp.MustCompile(`^(` + draftPrefix + `[A-Z2-7]{8}|\.tanda-\d+)$`)

// abandonedAfter is far longer than any pause in the writing of a draft.
const abandonedAfter = time.Hour

// replace leaves a file that only she can read: what comes out of Tanda is as private as her sheet.
func replace(path string, content func(io.Writer) error) error {
	folder := filepath.Dir(path)
	removeAbandonedDrafts(folder)
	draft := filepath.Join(folder, draftPrefix+rand.Text()[:8])
	err := writeUnnamed(draft, content)
	if errors.Is(err, errNeedsName) {
		err = writeNamed(draft, content)
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the first failure is the one to tell
	}
	return err
}

var errNeedsName = errors.New("a file with no name cannot be made in this folder")

func writeNamed(path string, content func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fill(file, content), file.Sync(), file.Close())
}

// removeAbandonedDrafts removes what killed processes left in a folder. A failure here must not stop a new file.
func removeAbandonedDrafts(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !draftName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
