package keeping

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// File is a backup, or one of our own safety copies, on the disk or in memory.
type File struct {
	*io.SectionReader
	Name string
}

// OpenFile opens the backup at a path.
func OpenFile(path string) (file File, release func(), err error) {
	info, err := os.Stat(path)
	var opened *os.File
	if err == nil && info.Mode().IsRegular() {
		opened, err = os.Open(path)
	}
	if opened == nil {
		return file, nil, shop.Fail(shop.FileMissing, "backup.missing", shop.Facts{"File": path}).Because(err)
	}
	return File{io.NewSectionReader(opened, 0, info.Size()), filepath.Base(path)}, func() { _ = opened.Close() }, nil
}

// Contents is what a backup holds.
type Contents struct {
	shop.Holdings
	MadeAt *time.Time `json:"made_at"` // a safety copy does not say
}

// read puts the file's data into a staged backup, and verifies all of it.
func (f File) read(ctx context.Context, staged *stagedBackup) (contents Contents, err error) {
	switch {
	case f.startsWith("PK"):
		contents.MadeAt = new(time.Time)
		*contents.MadeAt, err = unpack(f, staged)
	case f.startsWith("SQLite format 3"):
		err = f.readSafetyCopy(ctx, staged)
	default:
		err = f.notABackup()
	}
	if err != nil {
		return contents, err
	}
	contents.Holdings, err = staged.verify(ctx)
	switch shop.CodeOf(err) {
	case shop.NewerDatabase:
		err = f.newer()
	case shop.DamagedDatabase, shop.CheckFailed, shop.Internal:
		err = f.damaged(err)
	}
	return contents, err
}

func (f File) startsWith(mark string) bool {
	start := make([]byte, len(mark))
	_, _ = f.ReadAt(start, 0) // a shorter file does not match
	return string(start) == mark
}

func (f File) readSafetyCopy(ctx context.Context, staged *stagedBackup) error {
	var readErr error
	err := writeInto(staged, store.DatabaseFile, func(w io.Writer) { _, readErr = io.Copy(w, io.NewSectionReader(f, 0, f.Size())) })
	switch {
	case err != nil:
		return err
	case readErr != nil:
		return f.damaged(readErr)
	case store.CarriedKey(ctx, staged.files.Database()) == "":
		return f.notABackup()
	}
	return nil
}

func (f File) damaged(cause error) error {
	return shop.Fail(shop.DamagedFile, "backup.damaged", shop.Facts{"File": f.Name}).Because(cause)
}

func (f File) notABackup() error {
	return shop.Fail(shop.UnsupportedFile, "backup.not_a_backup", shop.Facts{"File": f.Name})
}

func (f File) newer() error {
	return shop.Fail(shop.NewerDatabase, "backup.newer", shop.Facts{"File": f.Name})
}
