package api

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestFilesChosenTogetherWaitOldestFirstAndKeepTheirPosition(t *testing.T) {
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
	if want := []PickedFile{{ID: files[2].ID, Name: "abril.csv", Position: 3, Of: 3}}; files[0].Name != "enero.csv" || !slices.Equal(left, want) {
		t.Errorf("of %+v, %+v is left", files, left)
	}
}

func TestUploadsWaitOldestFirstInWhateverOrderTheyArrive(t *testing.T) {
	app := openApp(t, Config{})
	var files []PickedFile
	for _, query := range []string{"name=abril.csv&saved=4000", "name=marzo.csv&saved=1000&more", "name=enero.csv&saved=1000&more", "name=hoy.csv&more"} {
		files = call[Waiting](app, "file/upload?"+query, sheet(t, 3)).Files
	}
	want := []PickedFile{{ID: 3, Name: "enero.csv", Position: 1, Of: 4}, {ID: 2, Name: "marzo.csv", Position: 2, Of: 4}, {ID: 1, Name: "abril.csv", Position: 3, Of: 4}, {ID: 4, Name: "hoy.csv", Position: 4, Of: 4}}
	if !slices.Equal(files, want) {
		t.Errorf("%+v wait, want %+v", files, want)
	}
}
