package input

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// File is a spreadsheet to import. It is never copied or changed.
type File struct {
	name, path string
	upload     []byte
	saved      time.Time // of an upload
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
	return File{name: name, upload: content, saved: time.Now()}
}

// SavedAt returns an upload with the time at which the browser says that it was saved.
func (f File) SavedAt(saved time.Time) File {
	f.saved = saved
	return f
}

// Name is the file's name as it may be stored and shown.
func (f File) Name() string { return privacy.Redact(f.name) }

// Origin implements Input.
func (f File) Origin() Origin { return Origin{Name: f.Name(), Path: RedactPath(f.path)} }

// Open implements Input. It reads the file through, since its version is its hash.
func (f File) Open(context.Context) (Snapshot, error) { return f.open() }

// Hash reads the file through, and returns what an import of it would have as its Hash.
func (f File) Hash() (string, error) {
	snapshot, err := f.open()
	if err != nil {
		return "", err
	}
	defer snapshot.Close()
	return snapshot.Version(), ChangedOr(snapshot, nil)
}

func (f File) open() (Snapshot, error) {
	snapshot := &fileSnapshot{origin: f.Origin(), saved: f.saved, content: io.NewSectionReader(bytes.NewReader(f.upload), 0, int64(len(f.upload)))}
	if err := snapshot.load(f.path); err != nil {
		snapshot.Close()
		if errors.Is(err, fs.ErrNotExist) {
			return nil, shop.Fail(shop.FileMissing, "import.file_missing", shop.Facts{"File": f.Name()})
		}
		return nil, shop.Fail(shop.FileMissing, "import.file_unreadable", shop.Facts{"File": f.Name()})
	}
	return snapshot, nil
}

// Reopen finds the file of an unfinished import where it was last seen.
func Reopen(unfinished shop.Import) (Snapshot, error) {
	facts := shop.Facts{"File": unfinished.File}
	if unfinished.Path == "" {
		return nil, shop.Fail(shop.FileMissing, "import.upload_gone", facts)
	}
	var failure error = shop.Fail(shop.FileMissing, "import.file_missing", facts)
	for _, path := range ExpandPath(unfinished.Path) {
		snapshot, err := OnDisk(path).open()
		if err != nil {
			failure = err
			continue
		}
		if snapshot.Version() == unfinished.Hash {
			return snapshot, nil
		}
		snapshot.Close()
		failure = ChangedError(snapshot.Origin())
	}
	return nil, failure
}

// fileSnapshot is an open File.
type fileSnapshot struct {
	origin  Origin
	content sheet.Content
	hash    string
	saved   time.Time
	handle  *os.File    // nil for an upload
	opened  fs.FileInfo // as it was before it was hashed
}

// load opens the file at the path, if there is one, and hashes the content.
func (s *fileSnapshot) load(path string) (err error) {
	if path != "" {
		s.handle, err = os.Open(path)
		if err != nil {
			return err
		}
		s.opened, err = s.handle.Stat()
		if err != nil {
			return err
		}
		if !s.opened.Mode().IsRegular() {
			return fs.ErrInvalid
		}
		s.saved, s.content = s.opened.ModTime(), io.NewSectionReader(s.handle, 0, s.opened.Size())
	}
	hash := sha256.New()
	_, err = io.Copy(hash, io.NewSectionReader(s.content, 0, s.content.Size()))
	s.hash = hex.EncodeToString(hash.Sum(nil))
	return err
}

func (s *fileSnapshot) Origin() Origin { return s.origin }

func (s *fileSnapshot) Version() string { return s.hash }

func (s *fileSnapshot) SavedAt() time.Time { return s.saved }

func (s *fileSnapshot) Book(options sheet.Options) (*sheet.Book, error) {
	return sheet.Open(s.content, options)
}

func (s *fileSnapshot) Changed() bool {
	if s.handle == nil {
		return false
	}
	now, err := s.handle.Stat()
	return err != nil || now.Size() != s.opened.Size() || !now.ModTime().Equal(s.opened.ModTime())
}

func (s *fileSnapshot) Close() {
	if s.handle != nil {
		_ = s.handle.Close() // it was only read
	}
}
