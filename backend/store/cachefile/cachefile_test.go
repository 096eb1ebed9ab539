package cachefile_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"tanda/backend/store/cachefile"
)

type pair struct {
	code int32
	set  bool
}

type contents struct {
	token int64
	pairs []pair
	none  []uint16
	names []string
}

func (c *contents) layout(s *cachefile.Stream) {
	cachefile.Value(s, &c.token)
	cachefile.Slice(s, &c.pairs)
	cachefile.Slice(s, &c.none)
	cachefile.Strings(s, &c.names)
}

func written(t *testing.T) (path string, c contents) {
	t.Helper()
	path, c = filepath.Join(t.TempDir(), "cache"), contents{-7, []pair{{1, true}, {-2, false}}, []uint16{}, []string{"", "piña"}}
	if err := cachefile.Write(path, c.layout); err != nil {
		t.Fatal(err)
	}
	return path, c
}

func TestAFileIsReadAsItWasWritten(t *testing.T) {
	path, want := written(t)
	var got contents
	if err := cachefile.Read(path, got.layout); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func TestAFileThatIsCutFlippedOrLongerIsRefused(t *testing.T) {
	path, _ := written(t)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	spoiled := [][]byte{append(slices.Clone(whole), 0)}
	for at := range whole {
		flipped := slices.Clone(whole)
		flipped[at] ^= 0x80 >> (at % 3)
		spoiled = append(spoiled, whole[:at], flipped)
	}
	for _, content := range spoiled {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if cachefile.Read(path, new(contents).layout) == nil {
			t.Errorf("%x passed for %x", content, whole)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	taken := t.TempDir()
	if cachefile.Write(taken, new(contents).layout) == nil {
		t.Error("a folder was replaced")
	}
	if _, err := os.Stat(cachefile.Unfinished(taken)); err == nil {
		t.Error("the unfinished file stays")
	}
}

func TestPointersAreNeverFilledFromAFile(t *testing.T) {
	path, _ := written(t)
	defer func() {
		if recover() == nil {
			t.Error("a string was read as bytes")
		}
	}()
	_ = cachefile.Peek(path, func(s *cachefile.Stream) { cachefile.Value(s, new(struct{ name string })) })
}
