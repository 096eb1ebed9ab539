package importer

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// File is a spreadsheet to import. It is never copied or changed.
type File struct {
	name, path string
	upload     []byte
}

// OnDisk is the file at a path.
func OnDisk(path string) File {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return File{name: filepath.Base(path), path: path}
}

// InMemory is a browser's upload, which must not reach the disk.
func InMemory(name string, content []byte) File {
	return File{name: name, upload: content}
}

// Name is the file's name as it may be stored and shown.
func (f File) Name() string { return privacy.Redact(f.name) }

// Hash reads the file through, and returns what an import of it would have as its Hash.
func (f File) Hash() (string, error) {
	open, err := f.open()
	if err != nil {
		return "", err
	}
	defer open.close()
	return open.hash, open.intact()
}

// replaces reports whether this is a newer version of the file of an unfinished import.
func (f File) replaces(unfinished shop.Import) bool {
	return RedactPath(f.path) == unfinished.Path && (f.path != "" || f.Name() == unfinished.File)
}

// openFile is a File whose content is known by its hash.
type openFile struct {
	File
	content sheet.Content
	hash    string
	handle  *os.File    // nil for an upload
	opened  fs.FileInfo // as it was before it was hashed
}

func (f File) open() (*openFile, error) {
	open := &openFile{File: f, content: io.NewSectionReader(bytes.NewReader(f.upload), 0, int64(len(f.upload)))}
	if err := open.load(); err != nil {
		open.close()
		if errors.Is(err, fs.ErrNotExist) {
			return nil, shop.Fail(shop.FileMissing, "import.file_missing", shop.Facts{"File": f.Name()})
		}
		return nil, shop.Fail(shop.FileMissing, "import.file_unreadable", shop.Facts{"File": f.Name()})
	}
	return open, nil
}

// openAs opens the file only if it is that of the unfinished import.
func (f File) openAs(unfinished shop.Import) (*openFile, error) {
	open, err := f.open()
	if err == nil && open.hash != unfinished.Hash {
		open.close()
		return nil, shop.Fail(shop.FileChanged, "import.other_file", shop.Facts{"File": unfinished.File})
	}
	return open, err
}

// openUnfinished finds the file of an unfinished import where it was last seen.
func openUnfinished(unfinished shop.Import) (*openFile, error) {
	facts := shop.Facts{"File": unfinished.File}
	if unfinished.Path == "" {
		return nil, shop.Fail(shop.FileMissing, "import.upload_gone", facts)
	}
	var failure error = shop.Fail(shop.FileMissing, "import.file_missing", facts)
	for _, path := range ExpandPath(unfinished.Path) {
		open, err := OnDisk(path).open()
		if failure = err; err != nil {
			continue
		}
		if open.hash == unfinished.Hash {
			return open, nil
		}
		open.close()
		failure = open.changed()
	}
	return nil, failure
}

func (f *openFile) load() (err error) {
	if f.path != "" {
		if f.handle, err = os.Open(f.path); err != nil {
			return err
		}
		if f.opened, err = f.handle.Stat(); err != nil {
			return err
		}
		if !f.opened.Mode().IsRegular() {
			return fs.ErrInvalid
		}
		f.content = io.NewSectionReader(f.handle, 0, f.opened.Size())
	}
	hash := sha256.New()
	_, err = io.Copy(hash, io.NewSectionReader(f.content, 0, f.content.Size()))
	f.hash = hex.EncodeToString(hash.Sum(nil))
	return err
}

func (f *openFile) close() {
	if f.handle != nil {
		_ = f.handle.Close() // it was only read
	}
}

// intact fails if the file was written to since it was hashed. What was read before a call that passes is sound.
func (f *openFile) intact() error {
	if f.handle == nil {
		return nil
	}
	now, err := f.handle.Stat()
	if err != nil || now.Size() != f.opened.Size() || !now.ModTime().Equal(f.opened.ModTime()) {
		return f.changed()
	}
	return nil
}

// blame puts a failure to read down to a change in the file, if there was one.
func (f *openFile) blame(err error) error {
	if changed := f.intact(); changed != nil {
		return changed
	}
	return err
}

func (f *openFile) changed() error {
	return shop.Fail(shop.FileChanged, "import.file_changed", shop.Facts{"File": f.Name()})
}
