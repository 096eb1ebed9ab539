package keeping_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// losses are the ways to lose a database that SQLite takes for a new one.
var losses = map[string]func(path string) error{
	"deleted":  os.Remove,
	"emptied":  func(path string) error { return os.Truncate(path, 0) },
	"one byte": func(path string) error { return os.Truncate(path, 1) },
	"with no tables": func(path string) error {
		if err := os.Remove(path); err != nil {
			return err
		}
		file, err := sql.Open("sqlite", path)
		if err != nil {
			return err
		}
		_, err = file.ExecContext(context.Background(), "VACUUM")
		return errors.Join(err, file.Close())
	},
}

// opened is the scene of the same folder, after its data was closed and replaced.
func (s erasing) opened() erasing {
	s.t.Helper()
	db, err := keeping.Open(s.t.Context(), s.db.Folder())
	s.must(err)
	s.t.Cleanup(func() { s.must(db.Close()) })
	return erasing{s.t, db}
}

// losePageOf clears the first page of a table. The data must be closed.
func (s erasing) losePageOf(table string) {
	s.t.Helper()
	file, err := sql.Open("sqlite", s.file(store.DatabaseFile))
	s.must(err)
	var start, size int
	err = file.QueryRowContext(s.t.Context(),
		"SELECT (rootpage - 1) * page_size, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", table).Scan(&start, &size)
	s.must(errors.Join(err, file.Close()))
	content := s.read(s.file(store.DatabaseFile))
	clear(content[start:][:size])
	s.must(os.WriteFile(s.file(store.DatabaseFile), content, 0o600))
}

func TestALostDatabaseIsNamedUntilItIsRestored(t *testing.T) {
	for name, lose := range losses {
		t.Run(name, func(t *testing.T) {
			s := newErasing(t)
			s.importRows(withPhones, otherOrder)
			backup := s.backup()
			s.must(errors.Join(s.db.Close(), lose(s.file(store.DatabaseFile))))
			for range 3 {
				if _, err := keeping.Open(t.Context(), s.db.Folder()); shop.CodeOf(err) != shop.DamagedDatabase {
					t.Fatalf("opening it gave %v", err)
				}
			}

			restored, err := keeping.RestoreFolder(t.Context(), s.db.Folder(), inMemory(backup))
			s.must(err)
			s = s.opened()
			s.wantComments("todo muy rico")
			s.forget() // what was moved aside is not in an erasure's way
			if note := restored.Notes(words.English)[0]; !strings.Contains(note, "erase again") || (restored.Copy == "") != (name == "deleted") {
				t.Errorf("she is told %q", note)
			}
		})
	}
}

func TestStartingOverKeepsAllThatWasLeft(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	hers := s.herPseudonym()
	safetyCopy, err := s.db.SafetyCopy(t.Context(), "earlier")
	s.must(err)
	journal := s.read(s.file(store.DatabaseFile + "-wal"))
	s.must(s.db.Close())
	s.must(os.Truncate(s.file(store.DatabaseFile), 1))
	s.must(os.WriteFile(s.file(store.DatabaseFile+"-wal"), journal, 0o600))

	started, err := keeping.StartOver(t.Context(), s.db.Folder())
	s.must(err)
	s = s.opened()
	s.wantSound()
	s.wantEvents(shop.EventStartOver)
	if s.totals().Orders != 0 || s.herPseudonym() != hers {
		t.Errorf("got %+v, or another key", s.totals())
	}
	if string(s.read(started.Copy)) != "S" || !bytes.Equal(s.read(started.Copy+"-wal"), journal) {
		t.Error("the files aside are not those that were left")
	}
	s.restore(s.read(safetyCopy))
	s.wantComments(hersAlone)
}

func TestStartingOverSalvagesErasuresAndPayments(t *testing.T) {
	claudetest.Start(t)
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	s.send()
	s.collect()
	s.forget()
	s.must(s.db.Close())
	s.losePageOf("lines")

	_, err := keeping.StartOver(t.Context(), s.db.Folder())
	s.must(err)
	s = s.opened()
	s.wantSound()
	s.importRows(withPhones, herOrder, otherOrder)
	s.wantComments("todo muy rico")
	s.wantLabelled(1)
}

func TestOnlyDamagedDataIsStartedOver(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	s.must(s.db.Close())
	if _, err := keeping.StartOver(t.Context(), s.db.Folder()); shop.CodeOf(err) != shop.Refused {
		t.Fatalf("got %v", err)
	}
	s.must(os.Remove(s.file(store.KeyFile)))
	started, err := keeping.StartOver(t.Context(), s.db.Folder())
	s.must(err)
	if filepath.Dir(started.Copy) != s.file("copies") || !bytes.Contains(s.read(started.Copy), []byte(hersAlone)) {
		t.Errorf("the data that lost its key is not in %q", started.Copy)
	}
	s.opened().wantSound()
}
