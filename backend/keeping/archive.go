package keeping

import (
	"archive/zip"
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"

	"tanda/backend/store"
)

// A backup is a zip of these files and a manifest. Nothing else is read from one.
var archived = []string{store.DatabaseFile, store.KeyFile}

const (
	manifestFile  = "manifest.json"
	archiveFormat = 1 // of the zip; the database has a format of its own
)

// manifest is stored in every backup, so its JSON names never change.
type manifest struct {
	Format int               `json:"tanda_backup"`
	MadeAt time.Time         `json:"made_at"`
	SHA256 map[string]string `json:"sha256"`
}

// pack writes a staged backup as a zip.
func pack(w io.Writer, staged *stagedBackup, now time.Time) error {
	archive := zip.NewWriter(w)
	create := func(name string) (io.Writer, error) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now}
		header.SetMode(0o600)
		return archive.CreateHeader(header)
	}
	listed := manifest{archiveFormat, now, map[string]string{}}
	for _, name := range archived {
		entry, err := create(name)
		if err != nil {
			return err
		}
		listed.SHA256[name], err = copyFrom(entry, os.DirFS(string(staged.files)), name)
		if err != nil {
			return err
		}
	}
	entry, err := create(manifestFile)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(entry).Encode(listed), archive.Close())
}

// unpack puts the files of a backup into a staged backup, and returns when it was made.
func unpack(file File, staged *stagedBackup) (madeAt time.Time, err error) {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return madeAt, file.damaged(err)
	}
	var listed manifest
	text, err := fs.ReadFile(archive, manifestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return madeAt, file.notABackup()
	}
	if err := errors.Join(err, json.Unmarshal(text, &listed)); err != nil {
		return madeAt, file.damaged(err)
	}
	if listed.Format > archiveFormat {
		return madeAt, file.newer()
	}
	for _, name := range archived {
		var sum string
		var readErr error
		writeErr := writeInto(staged, name, func(w io.Writer) { sum, readErr = copyFrom(w, archive, name) })
		if writeErr != nil {
			return madeAt, writeErr
		}
		if readErr != nil || sum != listed.SHA256[name] {
			return madeAt, file.damaged(readErr)
		}
	}
	return listed.MadeAt, nil
}

// copyFrom copies a file and returns its SHA-256.
func copyFrom(w io.Writer, files fs.FS, name string) (string, error) {
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(io.MultiWriter(w, sum), file)
	return hex.EncodeToString(sum.Sum(nil)), err
}

// writeInto makes a file of the staged backup. It returns only the failures of writing, so that
// a full disk is never taken for a damaged backup.
func writeInto(staged *stagedBackup, name string, content func(io.Writer)) error {
	file, err := os.OpenFile(staged.files.Path(name), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return staged.explain(err)
	}
	buffered := bufio.NewWriter(file) // it remembers a failed write
	content(buffered)
	return staged.explain(errors.Join(buffered.Flush(), file.Close()))
}
