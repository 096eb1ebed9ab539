package keeping_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func TestABadBackupChangesNothing(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	good := s.backup()
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	replace := func(old, with string) func([]byte) []byte {
		return func(content []byte) []byte { return bytes.Replace(content, []byte(old), []byte(with), 1) }
	}
	cases := map[string]struct {
		file []byte
		want shop.Code
	}{
		"empty":          {nil, shop.UnsupportedFile},
		"a sheet":        {[]byte(withPhones), shop.UnsupportedFile},
		"with no key":    {s.read(s.file(store.DatabaseFile)), shop.UnsupportedFile},
		"cut short":      {good[:len(good)-30], shop.DamagedFile},
		"one bit":        {flipped, shop.DamagedFile},
		"edited":         {s.rezip(good, store.DatabaseFile, replace("Concha", "Cancha")), shop.DamagedFile},
		"a lost line":    {s.backupAfter("DELETE FROM lines"), shop.DamagedFile},
		"a newer zip":    {s.rezip(good, keeping.ManifestFile, replace(`backup":1`, `backup":2`)), shop.NewerDatabase},
		"a newer format": {s.backupAfter("INSERT INTO migrations (version_id, is_applied) VALUES (9999, 1)"), shop.NewerDatabase},
	}
	s.importRows(withPhones, otherOrder)
	for name, c := range cases {
		if _, err := keeping.Restore(t.Context(), s.db, inMemory(c.file)); shop.CodeOf(err) != c.want {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
	s.wantComments(hersAlone, "todo muy rico")
	for _, left := range []string{"copies", "draft"} {
		if _, err := os.Stat(s.file(left)); err == nil {
			t.Errorf("the folder %s was left", left)
		}
	}
}

func TestAnOlderFormatIsMigrated(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	for _, format := range storetest.OlderFormats(t) {
		older := s.backupOf(func(database string) { storetest.Age(t, database, format) })
		laptop := newErasing(t)
		laptop.restore(older)
		laptop.wantComments(hersAlone)
	}
}

func TestABackupInTheMiddleOfAWriteHoldsWhatWasCommitted(t *testing.T) {
	s := newErasing(t)
	other, err := keeping.Open(t.Context(), s.db.Folder())
	s.must(err)
	defer other.Close()
	var backup []byte
	s.db.BeforeCommit = func() error {
		if backup == nil && s.totals().Orders == 1 {
			backup = erasing{t, other}.backup()
		}
		return nil
	}
	s.importRows(withPhones, herOrder, otherOrder)

	laptop := newErasing(t)
	laptop.restore(backup)
	laptop.wantComments(hersAlone)
	laptop.importRows(withPhones, herOrder, otherOrder)
	laptop.wantComments(hersAlone, "todo muy rico")
}

func TestUnsoundDataIsNotCalledABackup(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	raw, err := sql.Open("sqlite", s.file(store.DatabaseFile))
	s.must(err)
	_, err = raw.ExecContext(t.Context(), "DELETE FROM lines")
	s.must(errors.Join(err, raw.Close()))
	if _, err := keeping.Backup(t.Context(), s.db, io.Discard); shop.CodeOf(err) != shop.CheckFailed {
		t.Errorf("got %v", err)
	}
}

func TestTheDraftOfAKilledBackupIsRemoved(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	for _, next := range []func(){s.reopen, func() { s.forget() }} {
		s.must(os.Mkdir(s.file("draft"), 0o700))
		s.must(os.WriteFile(filepath.Join(s.file("draft"), store.DatabaseFile), []byte(hersAlone), 0o600))
		next()
		if _, err := os.Stat(s.file("draft")); err == nil {
			t.Fatal("the draft is still there")
		}
	}
}
