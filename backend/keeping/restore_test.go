package keeping_test

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestWhatARestoreReplacedCanBeRestored(t *testing.T) {
	elsewhere, s := newErasing(t), newErasing(t)
	elsewhere.importRows(withPhones, otherOrder)
	s.importRows(withPhones, herOrder)
	hers := s.herPseudonym()
	window, err := keeping.Open(t.Context(), s.db.Folder())
	s.must(err)
	defer window.Close()
	before, err := store.ReadRevisions(t.Context(), window.Reader())
	s.must(err)

	restored := s.restore(elsewhere.backup())
	erasing{t, window}.wantComments("todo muy rico")
	if after, _ := store.ReadRevisions(t.Context(), window.Reader()); after.Orders == before.Orders || s.herPseudonym() != elsewhere.herPseudonym() {
		t.Error("the revisions or the key are those of the replaced data")
	}
	s.restore(s.read(restored.Copy))
	s.wantComments(hersAlone)
	if s.herPseudonym() != hers {
		t.Error("the key did not come back")
	}
}

func TestAFailureAtAnyStepLeavesOneDataWithItsKey(t *testing.T) {
	elsewhere := newErasing(t)
	elsewhere.importRows(withPhones, otherOrder)
	backup := elsewhere.backup()
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	hers := s.herPseudonym()
	for step := 0; ; step++ {
		commits := 0
		s.db.BeforeCommit = func() error {
			if commits++; commits > step {
				return errors.New("burnt")
			}
			return nil
		}
		_, err := keeping.Restore(t.Context(), s.db, inMemory(backup))
		s.db.BeforeCommit = nil
		if err == nil {
			break
		}
		s.wantComments(hersAlone)
		if s.herPseudonym() != hers || step > 20 {
			t.Fatalf("step %d changed the key, or never passes: %v", step, err)
		}
	}
	// As if killed right after the commit, before the key reached its file.
	s.must(os.WriteFile(s.file(store.KeyFile), bytes.Repeat([]byte("0"), 64), 0o600))
	s.wantComments("todo muy rico")
	if s.herPseudonym() != elsewhere.herPseudonym() {
		t.Error("the data came without its key")
	}
}

func TestARestoreIsRefusedDuringAnImport(t *testing.T) {
	s := newErasing(t)
	backup := s.backup()
	release, err := s.db.Lock(store.Importing)
	s.must(err)
	defer release()
	if _, err := keeping.RestoreFolder(t.Context(), s.db.Folder(), inMemory(backup)); shop.CodeOf(err) != shop.Busy {
		t.Errorf("got %v", err)
	}
}

func TestALostKeyIsRestored(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	backup, hers := s.backup(), s.herPseudonym()
	s.must(os.Remove(s.file(store.KeyFile)))
	if s.restore(backup); s.herPseudonym() != hers {
		t.Error("the key is another")
	}
}
