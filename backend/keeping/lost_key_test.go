package keeping_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/store"
	"tanda/backend/words"
)

func TestWhatWasReplacedAfterLosingItsKeyGetsTheBackups(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	backup, hers := s.backup(), s.herPseudonym()
	s.importRows(withPhones, otherOrder)
	s.must(os.Remove(s.file(store.KeyFile)))

	restored := s.restore(backup)
	if note := restored.Notes(words.English)[0]; !strings.Contains(note, "restore that file") {
		t.Errorf("she is told %q", note)
	}
	if back := s.restore(s.read(restored.Copy)); back.Orders != 2 || s.herPseudonym() != hers {
		t.Errorf("got back %+v, or another key", back)
	}
}

func TestACopyWhoseKeyIsLostForGoodIsNotOfferedAsRestorable(t *testing.T) {
	elsewhere, s := newErasing(t), newErasing(t)
	elsewhere.importRows(withPhones, herOrder)
	s.importRows(withPhones, herOrder)
	s.must(os.Remove(s.file(store.KeyFile)))

	restored := s.restore(elsewhere.backup())
	for language, want := range map[words.Language]string{words.English: "cannot be restored", words.Spanish: "no se puede restaurar"} {
		if note := restored.Notes(language)[0]; !strings.Contains(note, want) || !strings.Contains(note, filepath.Base(restored.Copy)) {
			t.Errorf("she is told %q", note)
		}
	}
	if key := store.CarriedKey(t.Context(), restored.Copy); key != "" {
		t.Error("the copy was given a key that is not its own")
	}
}
