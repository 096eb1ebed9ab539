package api

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestFilesChosenTogetherWaitOldestFirstAndKeepTheirTurn(t *testing.T) {
	var paths []string
	for name, month := range map[string]time.Month{"abril.csv": time.April, "enero.csv": time.January, "marzo.csv": time.March} {
		path, saved := filepath.Join(t.TempDir(), name), time.Date(2026, month, 28, 0, 0, 0, 0, time.UTC)
		if err := errors.Join(os.WriteFile(path, sheet(t, 3), 0o600), os.Chtimes(path, saved, saved)); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	app := openApp(t, Config{Desktop: fakeDesktop{chosen: paths}})
	files := call[Waiting](app, "file/choose", None{}).Files
	app.importFile(files[0].ID)
	left := call[Waiting](app, "file/dismiss", FileID{files[1].ID}).Files
	if want := []PickedFile{{ID: files[2].ID, Name: "abril.csv", Turn: 3, Of: 3}}; files[0].Name != "enero.csv" || !slices.Equal(left, want) {
		t.Errorf("of %+v, %+v is left", files, left)
	}
}
