package api

import (
	"slices"
	"testing"
)

func TestFilesOpenedOneByOneAllWait(t *testing.T) {
	app, folder := openApp(t, Config{}), t.TempDir()
	open := func(names ...string) {
		for _, name := range names {
			app.OfferMore(savedEarlier(t, folder, name, sheet(t, 3)))
		}
	}
	expect := func(want ...string) {
		t.Helper()
		var names []string
		for i, file := range app.inbox.waiting().Files {
			if names = append(names, file.Name); file.Position != i+1 || file.Of != len(want) {
				t.Errorf("%s is %d of %d", file.Name, file.Position, file.Of)
			}
		}
		if !slices.Equal(names, want) {
			t.Errorf("%q wait, want %q", names, want)
		}
	}

	call[Waiting](app, "sample/enter", None{})
	open("a.csv", "b.csv", "a.csv", "c.csv")
	expect("a.csv", "b.csv", "c.csv")
	if call[State](app, "app/state", None{}).Sample {
		t.Error("her files would go into the sample")
	}

	for _, file := range app.inbox.waiting().Files {
		call[Waiting](app, "file/dismiss", FileID{file.ID})
	}
	open("d.csv")
	expect("d.csv")
}
