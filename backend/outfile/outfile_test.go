package outfile_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/outfile"
	"tanda/backend/shop"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func expectOnly(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err != nil || string(got) != want || len(files) != 1 {
		t.Errorf("got %.20q (%v) among %v, want only %q", got, err, files, want)
	}
}

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "out.csv"), t.TempDir()
	for _, text := range []string{"first", "second"} {
		if err := outfile.Write(path, data, writing(text, nil)); err != nil {
			t.Fatal(err)
		}
		expectOnly(t, path, text)
	}
	for _, failure := range []error{errors.New("halfway"), context.Canceled} {
		if err := outfile.Write(path, data, writing(strings.Repeat("x", 1<<16), failure)); !errors.Is(err, failure) {
			t.Errorf("got %v, want %v", err, failure)
		}
		expectOnly(t, path, "second")
	}
}

func TestABadDestinationIsExplained(t *testing.T) {
	data := t.TempDir()
	database := filepath.Join(data, "tanda.db")
	t.Chdir(t.TempDir())
	if err := os.WriteFile(database, []byte("orders"), 0o600); err != nil {
		t.Fatal(err)
	}
	messages := map[string]string{
		database: "save.in_data_folder", database + "-wal": "save.in_data_folder",
		"missing/out.csv": "save.no_folder", ".": "save.is_folder",
	}
	_, _ = os.Symlink(database, "link"), os.Symlink(data, "folder")
	if _, err := os.Lstat("folder"); err == nil { // Windows allows links only to some, and Wine only pretends to make them
		messages["link"], messages["folder/new.csv"] = "save.in_data_folder", "save.in_data_folder"
	}
	for path, want := range messages {
		err := outfile.Write(path, data, writing("export", nil))
		if failure, ok := errors.AsType[*shop.Error](err); !ok || failure.Message != want {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
	expectOnly(t, database, "orders")
}
