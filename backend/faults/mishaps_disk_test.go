//go:build linux

package faults

import (
	"bytes"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

var (
	noRoom       = advise(shop.CannotWrite, "Cannot write", "has room", "No se puede escribir", "tenga espacio")
	noRoomToSave = advise(shop.CannotWrite, "could not be saved", "has room", "No se pudo guardar", "haya espacio")
	notPermitted = advise(shop.CannotWrite, "Cannot write", "permissions", "No se puede escribir", "permisos")
	locked       = advise(shop.Busy, "another program", "try again", "otro programa", "de nuevo")
)

// SQLite's index of its journal takes 32 KiB, so with this much the database opens and can be read.
const roomToRead = 33 << 10

func TestTheDiskFillsDuringAnImport(t *testing.T) {
	const rows, chunk = 600, 50
	want := cleanRun(t, func(s *scene) { s.must(s.importFile(s.sheet(rows), chunk)) })
	s := newScene(t)
	sheet := s.sheet(rows)
	for _, room := range []uint64{1, roomToRead, 700 << 10} {
		s.close()
		s.wantRefused(limits{FileBytes: room}, noRoom, "import", sheet, "--chunk-rows", "50")
		s.reopen()
		s.wantSound()
	}
	if saved := len(s.column("SELECT id FROM lines")); saved == 0 || saved == rows {
		t.Fatalf("the disk did not fill midway, but at %d rows", saved)
	}
	s.must(s.importFile(sheet, chunk))
	s.wantSound()
	s.wantSame(s.dump(), want)
}

func TestTheDiskFillsDuringACollection(t *testing.T) {
	want := cleanRun(t, labelled(60))
	s := newScene(t)
	s.submit(60)
	s.close()
	s.wantRefused(limits{FileBytes: roomToRead}, noRoom, "classify", "--yes")
	s.reopen()
	s.wantSound()
	s.must(s.follow())
	s.wantSound()
	s.wantSame(s.dump(), want)
}

func TestTheDiskFillsDuringABackupARestoreOrAnExport(t *testing.T) {
	s := newScene(t)
	s.must(s.importFile(s.sheet(1200), 1200))
	want, backup := s.dump(), s.backup()
	s.close()
	full := limits{FileBytes: roomToRead}
	s.wantRefused(full, noRoom, "restore", backup, "--yes")
	for name, c := range map[string]struct {
		command []string
		advice  advice
	}{
		"respaldo.tanda": {[]string{"backup"}, noRoom},
		"pedidos.csv":    {[]string{"export", "--out"}, noRoomToSave},
		"pedidos.xlsx":   {[]string{"export", "--out"}, noRoomToSave},
	} {
		path := s.file(name, []byte("last month's"))
		s.wantRefused(full, c.advice, append(c.command, path)...)
		if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 || string(s.read(path)) != "last month's" {
			t.Errorf("%s was replaced, or has a part beside it: %v", name, beside)
		}
		s.wantDone(append(c.command, path)...)
	}
	s.reopen()
	s.wantSound()
	s.wantSame(s.dump(), want)
}

func TestAReadOnlyDataFolder(t *testing.T) {
	want := cleanRun(t, func(s *scene) { s.must(s.importFile(s.sheet(40), 10)) })
	s := newScene(t)
	sheet, backup := s.sheet(40), s.backup()
	s.close()
	var owner limits
	if os.Getuid() == 0 {
		owner.User = 65534
	}
	permit := func(folders, files fs.FileMode, root string) {
		s.must(filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
			if entry.IsDir() {
				return os.Chmod(path, folders)
			}
			return os.Chmod(path, files)
		}))
	}
	everything, before := filepath.Dir(s.folder), s.read(s.database())
	permit(0o777, 0o666, everything)
	if end := s.run(owner, "en", "check"); end.Code != "" {
		t.Fatalf("the folder is out of reach while it may still be written: %+v", end)
	}

	permit(0o555, 0o444, s.folder)
	s.wantRefused(owner, notPermitted, "import", sheet)
	s.wantRefused(owner, notPermitted, "restore", backup, "--yes")
	permit(0o700, 0o600, everything)
	if !bytes.Equal(s.read(s.database()), before) {
		t.Error("the database changed")
	}
	s.reopen()
	s.must(s.importFile(sheet, 10))
	s.wantSound()
	s.wantSame(s.dump(), want)
}

// Tanda waits ten seconds for a lock, so the cases wait together.
func TestADatabaseThatAnotherProgramHasLocked(t *testing.T) {
	want := cleanRun(t, func(s *scene) { s.must(s.importFile(s.sheet(40), 10)) })
	var waiting sync.WaitGroup
	var scenes []*scene
	for language, lock := range map[string]string{"en": "BEGIN IMMEDIATE", "es": "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"} {
		s := newScene(t)
		scenes = append(scenes, s)
		sheet := s.sheet(40)
		s.close()
		other, err := sql.Open("sqlite", s.database())
		s.must(err)
		_, err = other.ExecContext(t.Context(), lock)
		s.must(err)
		waiting.Go(func() {
			defer other.Close()
			end := s.run(limits{}, language, "import", sheet)
			locked.verify(t, words.Language(language), end.Code, end.Message)
		})
	}
	waiting.Wait()
	for _, s := range scenes {
		s.reopen()
		s.wantSound()
		s.must(s.importFile(s.sheet(40), 10))
		s.wantSame(s.dump(), want)
	}
}

func TestADamagedDatabaseIsNamedKeptAndRestored(t *testing.T) {
	damaged := advise(shop.DamagedDatabase, "is damaged", "restore a backup", "está dañada", "restaura un respaldo")
	sound := newScene(t)
	sound.must(sound.importFile(sound.sheet(40), 40))
	want, backup, later := sound.dump("settings"), sound.backup(), sound.sheet(50)
	noiseIn := func(table string) func([]byte) []byte {
		var page, size int
		sound.must(sound.db.Reader().QueryRowContext(t.Context(),
			"SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", table).Scan(&page, &size))
		return func(file []byte) []byte {
			copy(file[(page-1)*size:], bytes.Repeat([]byte{0xa5}, size))
			return file
		}
	}
	spoilers := map[string]func([]byte) []byte{
		"its header":  func(file []byte) []byte { clear(file[:100]); return file },
		"cut in half": func(file []byte) []byte { return file[:len(file)/2] },
		"emptied":     func([]byte) []byte { return nil },
		"its orders":  noiseIn("lines"),
		"its format":  noiseIn("migrations"),
	}
	sound.close()
	for name, spoil := range spoilers {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.must(s.importFile(later, 50))
			s.close()
			spoiled := spoil(sound.read(sound.database()))
			s.must(os.WriteFile(s.database(), spoiled, 0o600))
			out := filepath.Join(t.TempDir(), "out")
			for _, command := range [][]string{{"check"}, {"import", later}, {"export", "--out", out}, {"report", "--out", out}, {"backup", out}} {
				s.wantRefused(limits{}, damaged, command...)
			}
			restored, err := s.restore(backup)
			s.must(err)
			if !restored.Damaged || !bytes.Equal(s.read(restored.Copy), spoiled) {
				t.Errorf("the damaged file was not kept as it was: %+v", restored)
			}
			s.reopen()
			s.wantSound()
			s.wantSame(s.dump("settings"), want)
		})
	}
}

func (s *scene) database() string { return filepath.Join(s.folder, store.DatabaseFile) }

func (s *scene) read(path string) []byte {
	s.t.Helper()
	content, err := os.ReadFile(path)
	s.must(err)
	return content
}
