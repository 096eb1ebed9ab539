// Package outfile writes the files that the owner takes out of Tanda, whole or not at all.
package outfile

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tanda/backend/shop"
)

// Write puts at path what content writes. If that fails, a file that was there stays as it was.
// A path within the data folder is refused, however it is spelled.
func Write(path, dataFolder string, content func(io.Writer) error) error {
	err := write(path, dataFolder, content)
	if errors.Is(err, context.Canceled) {
		return shop.Fail(shop.CannotWrite, "save.stopped", shop.Facts{"File": path}).Because(err)
	}
	_, ofFile := errors.AsType[*fs.PathError](err)
	_, ofRename := errors.AsType[*os.LinkError](err)
	if !ofFile && !ofRename {
		return err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return shop.Fail(shop.CannotWrite, "save.no_folder", shop.Facts{"Folder": filepath.Dir(path)}).Because(err)
	}
	return shop.Fail(shop.CannotWrite, "save.cannot_write", shop.Facts{"File": path}).Because(err)
}

func write(path, dataFolder string, content func(io.Writer) error) error {
	former, err := os.Stat(path)
	switch {
	case err == nil && former.IsDir():
		return shop.Fail(shop.CannotWrite, "save.is_folder", shop.Facts{"File": path})
	case err == nil && !former.Mode().IsRegular(): // a pipe or a device is written to, not replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(file, content), file.Close())
	}
	target, err := resolve(path)
	if err != nil {
		return err
	}
	if within(target, dataFolder) {
		return shop.Fail(shop.Refused, "save.in_data_folder", shop.Facts{"File": path})
	}
	return replace(target, content)
}

// resolve follows the links of a path whose last name may be new.
func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target, nil
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(path))
	return filepath.Join(folder, filepath.Base(path)), err
}

// within compares folders and not their names, whose case may not matter.
func within(path, folder string) bool {
	wanted, _ := os.Stat(folder)
	for parent := filepath.Dir(path); parent != path; path, parent = parent, filepath.Dir(parent) {
		if found, err := os.Stat(parent); err == nil && os.SameFile(found, wanted) {
			return true
		}
	}
	return false
}

func fill(file io.Writer, content func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := content(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
