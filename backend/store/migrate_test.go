package store

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"tanda/backend/shop"
)

var budget = Setting[int]{Name: "a setting"}

// storedByToday makes a data folder of today's format that holds one setting.
func storedByToday(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "Panadería #1 ¿50%"+questionMark())
	db, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := budget.Set(t.Context(), db, 8); err != nil {
		t.Fatal(err)
	}
	return folder
}

// openByALaterRelease opens a folder with one more migration than today's.
func openByALaterRelease(t *testing.T, folder, statements string) error {
	t.Helper()
	today := migrations
	defer func() { migrations = today }()
	later := fstest.MapFS{"9999_later.sql": {Data: []byte("-- +goose Up\n" + statements)}}
	names, _ := fs.Glob(today, "*.sql")
	for _, name := range names {
		content, _ := fs.ReadFile(today, name)
		later[name] = &fstest.MapFile{Data: content}
	}
	migrations = later
	db, err := Open(t.Context(), folder)
	if err != nil {
		return err
	}
	return db.Close()
}

func requireSetting(t *testing.T, folder string) {
	t.Helper()
	db, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if got, err := budget.Get(t.Context(), db); got != 8 {
		t.Errorf("the setting is %d, %v", got, err)
	}
}

func TestPromiseAMigrationIsCopiedFirst(t *testing.T) {
	folder := storedByToday(t)
	if err := openByALaterRelease(t, folder, "DELETE FROM settings;"); err != nil {
		t.Fatal(err)
	}
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(folder), "*", "copies", "*.db"))
	if len(copies) != 1 {
		t.Fatalf("copies: %v", copies)
	}
	restored := t.TempDir()
	if err := os.Rename(copies[0], filepath.Join(restored, DatabaseFile)); err != nil {
		t.Fatal(err)
	}
	requireSetting(t, restored)
}

func TestPromiseAFailedMigrationChangesNothing(t *testing.T) {
	folder := storedByToday(t)
	if err := openByALaterRelease(t, folder, "DELETE FROM settings;\nDROP TABLE missing;"); err == nil {
		t.Fatal("the migration did not fail")
	}
	requireSetting(t, folder)
}

func TestPromiseADatabaseThatCannotBeReadIsLeftUntouched(t *testing.T) {
	for want, spoil := range map[shop.Code]func(folder string) error{
		shop.NewerDatabase: func(folder string) error { return openByALaterRelease(t, folder, "DELETE FROM settings;") },
		shop.DamagedDatabase: func(folder string) error {
			return os.WriteFile(filepath.Join(folder, DatabaseFile), bytes.Repeat([]byte("not SQLite"), 1000), 0o600)
		},
	} {
		folder := storedByToday(t)
		if err := spoil(folder); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(filepath.Join(folder, DatabaseFile))
		_, err := Open(t.Context(), folder)
		after, _ := os.ReadFile(filepath.Join(folder, DatabaseFile))
		if shop.CodeOf(err) != want || !bytes.Equal(before, after) {
			t.Errorf("got %v, want %s and the same file", err, want)
		}
	}
}

// questionMark would end the path in a database's address. Windows allows none in a name.
func questionMark() string {
	if runtime.GOOS == "windows" {
		return ""
	}
	return "?"
}
