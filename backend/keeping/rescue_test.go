package keeping_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keeping"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const pageSize = 4096

func TestDamagedDataIsMovedAside(t *testing.T) {
	for name, spoil := range map[string]func([]byte){
		"it does not open": func(file []byte) { clear(file[:100]) },
		"a page is lost":   func(file []byte) { clear(file[bytes.Index(file, []byte("Telera"))/pageSize*pageSize:][:pageSize]) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newErasing(t)
			s.importRows(withPhones, otherOrder)
			backup, hers, folder := s.backup(), s.herPseudonym(), s.db.Folder()
			s.importRows(withPhones, laterOrder)
			s.must(s.db.Close())
			damaged := s.read(s.file(store.DatabaseFile))
			spoil(damaged)
			s.must(os.WriteFile(s.file(store.DatabaseFile), damaged, 0o600))

			restored, err := keeping.RestoreFolder(t.Context(), folder, inMemory(backup))
			s.must(err)
			s.db, err = keeping.Open(t.Context(), folder)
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

// Damaged data cannot be migrated, so it may be of any format since the first that was released.
func TestErasuresAndPaymentsAreSalvagedFromDamagedData(t *testing.T) {
	const firstReleased = 5
	for _, format := range []int64{firstReleased, storetest.PresentFormat(t)} {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) {
			claudetest.Start(t)
			s := newErasing(t)
			s.importRows(withPhones, herOrder, otherOrder)
			backup := s.backup()
			s.send()
			s.collect()
			s.forget()
			s.must(s.db.Close())
			storetest.Age(t, s.file(store.DatabaseFile), format)
			s.losePageOf("lines")
			damaged := s.read(s.file(store.DatabaseFile))

			restored, err := keeping.RestoreFolder(t.Context(), s.db.Folder(), inMemory(backup))
			s.must(err)
			s = s.opened()
			s.wantSound()
			s.wantComments("todo muy rico")
			s.wantLabelled(1)
			s.wantGone()
			if !bytes.Equal(s.read(restored.Copy), damaged) {
				t.Error("the damaged file was changed")
			}
			s.forget()
		})
	}
}

func TestARescueCutShortIsFinishedOnOpening(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, otherOrder)
	whole, err := s.db.SafetyCopy(t.Context(), "whole")
	s.must(err)
	folder := t.TempDir()
	s.must(os.Rename(whole, filepath.Join(folder, "damaged.db.arriving")))
	s.must(os.WriteFile(filepath.Join(folder, store.DatabaseFile), []byte("broken"), 0o600))
	db, err := keeping.Open(t.Context(), folder)
	s.must(err)
	defer db.Close()
	erasing{t, db}.wantComments("todo muy rico")
	if aside := s.read(filepath.Join(folder, "copies", "damaged.db")); string(aside) != "broken" {
		t.Errorf("the file aside holds %q", aside)
	}
}
