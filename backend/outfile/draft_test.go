package outfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func namesIn(folder string) []string {
	names, _ := fs.Glob(os.DirFS(folder), "*") // fails only for a bad pattern
	return names
}

func comments(w io.Writer) error {
	_, err := io.WriteString(w, strings.Repeat("llegó tarde\n", 1<<12))
	return err
}

// What the folder holds halfway through is what a kill would leave.
func TestAKillLeavesNoHiddenFile(t *testing.T) {
	needsName := errors.Is(writeUnnamed(filepath.Join(t.TempDir(), "trial"), comments), errNeedsName)
	folder := t.TempDir()
	var left []string
	err := Write(filepath.Join(folder, "out.csv"), t.TempDir(), func(w io.Writer) error {
		err := comments(w)
		left = namesIn(folder)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range left {
		if !needsName || !strings.HasPrefix(name, draftPrefix) || !draftName.MatchString(name) {
			t.Errorf("a kill would leave %s", name)
		}
	}
}

func TestANamedDraftHoldsTheSameAsAnUnnamedOne(t *testing.T) {
	named, usual := filepath.Join(t.TempDir(), "out.csv"), filepath.Join(t.TempDir(), "out.csv")
	if err := errors.Join(writeNamed(named, comments), replace(usual, comments)); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(named)
	want, _ := os.ReadFile(usual)
	if len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %d bytes, want the same %d", len(got), len(want))
	}
}

func TestTheNextFileRemovesOnlyAbandonedDrafts(t *testing.T) {
	folder, yesterday := t.TempDir(), time.Now().Add(-24*time.Hour)
	for name, written := range map[string]time.Time{
		".tanda-2817": yesterday, draftPrefix + "ABANDON2": yesterday,
		draftPrefix + "UNDERWAY": time.Now(), draftPrefix + "notes.txt": yesterday, ".tanda-notes": yesterday,
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, written, written)); err != nil {
			t.Fatal(err)
		}
	}
	if err := Write(filepath.Join(folder, "out.csv"), t.TempDir(), comments); err != nil {
		t.Fatal(err)
	}
	want := []string{".tanda-notes", "out.csv", draftPrefix + "UNDERWAY", draftPrefix + "notes.txt"}
	if got := namesIn(folder); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
