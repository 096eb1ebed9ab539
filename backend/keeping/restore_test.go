package keeping

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestWhatARestoreReplacedCanBeRestored(t *testing.T) {
	elsewhere, s := newErasing(t), newErasing(t)
	elsewhere.take(withPhones, otherOrder)
	s.take(withPhones, herOrder)
	hers := s.herPseudonym()
	window, err := store.Open(t.Context(), s.db.Folder())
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
	elsewhere.take(withPhones, otherOrder)
	backup := elsewhere.backup()
	s := newErasing(t)
	s.take(withPhones, herOrder)
	hers := s.herPseudonym()
	for step := 0; ; step++ {
		commits := 0
		s.db.BeforeCommit = func() error {
			if commits++; commits > step {
				return errors.New("burnt")
			}
			return nil
		}
		_, err := Restore(t.Context(), s.db, inMemory(backup))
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
	if _, err := RestoreFolder(t.Context(), s.db.Folder(), inMemory(backup)); shop.CodeOf(err) != shop.Busy {
		t.Errorf("got %v", err)
	}
}

func TestDamagedDataIsMovedAside(t *testing.T) {
	for name, spoil := range map[string]func([]byte){
		"it does not open": func(file []byte) { clear(file[:100]) },
		"a page is lost":   func(file []byte) { clear(file[bytes.Index(file, []byte("Telera"))/4096*4096:][:4096]) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newErasing(t)
			s.take(withPhones, otherOrder)
			backup, hers, folder := s.backup(), s.herPseudonym(), s.db.Folder()
			s.take(withPhones, laterOrder)
			s.must(s.db.Close())
			damaged := s.read(s.file(store.DatabaseFile))
			spoil(damaged)
			s.must(os.WriteFile(s.file(store.DatabaseFile), damaged, 0o600))

			restored, err := RestoreFolder(t.Context(), folder, inMemory(backup))
			s.must(err)
			s.db, err = store.Open(t.Context(), folder)
			s.must(err)
			defer s.db.Close()
			s.wantSound()
			s.wantComments("todo muy rico")
			if !restored.Damaged || !bytes.Equal(s.read(restored.Copy), damaged) || s.herPseudonym() != hers {
				t.Errorf("got %+v, another key, or a changed file aside", restored)
			}
		})
	}
}

func TestARescueCutShortIsFinishedOnOpening(t *testing.T) {
	s := newErasing(t)
	s.take(withPhones, otherOrder)
	whole, err := s.db.SafetyCopy(t.Context(), "whole")
	s.must(err)
	folder := t.TempDir()
	s.must(os.Rename(whole, filepath.Join(folder, "damaged.db.arriving")))
	s.must(os.WriteFile(filepath.Join(folder, store.DatabaseFile), []byte("broken"), 0o600))
	db, err := store.Open(t.Context(), folder)
	s.must(err)
	defer db.Close()
	erasing{t, db}.wantComments("todo muy rico")
	if aside := s.read(filepath.Join(folder, "copies", "damaged.db")); string(aside) != "broken" {
		t.Errorf("the file aside holds %q", aside)
	}
}

func TestALostKeyIsRestored(t *testing.T) {
	s := newErasing(t)
	s.take(withPhones, herOrder)
	backup, hers := s.backup(), s.herPseudonym()
	s.must(os.Remove(s.file(store.KeyFile)))
	if s.restore(backup); s.herPseudonym() != hers {
		t.Error("the key is another")
	}
}
