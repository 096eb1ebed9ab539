package runner

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestFilesAreTakenOldestFirst(t *testing.T) {
	s := newScene(t)
	s.save("a.csv", orders(1, 3, 30), time.Hour)
	s.save("b.csv", orders(1, 1, 10), 3*time.Hour)
	s.save("c.csv", orders(1, 2, 20), 2*time.Hour)
	s.tick(Worked)
	s.wantImports("b.csv", "c.csv", "a.csv")
	s.wantSales(3, 90)
	s.wantAlerts()
}

func TestFilesBeingWrittenAndOwnerFilesAreLeftAlone(t *testing.T) {
	s := newScene(t)
	s.save("fresh.csv", orders(1, 1, 10), quietPeriod-time.Second)
	s.save("empty.csv", "", time.Hour)
	s.save("coming.csv", orders(2, 2, 10), time.Hour)
	partial := s.save("coming.csv.part", orders(2, 3, 10), time.Hour)
	for _, name := range []string{"~$pedidos.xlsx", ".hidden.csv", "notes.pdf"} {
		s.save(name, orders(9, 9, 10), time.Hour)
	}
	s.must(os.Mkdir(filepath.Join(s.folder, "folder.csv"), 0o700))
	s.tick(Idle)

	s.pass(time.Second)
	s.must(os.Remove(partial))
	s.tick(Worked)
	s.wantImports("coming.csv", "fresh.csv")
	s.wantAlerts()
}

func TestAKnownFileIsNotReadAgain(t *testing.T) {
	s := newScene(t)
	s.save("pedidos.csv", orders(1, 2, 10), time.Hour)
	s.save("pedidos (1).csv", orders(1, 2, 10), time.Minute)
	s.tick(Worked)

	s.save("pedidos.csv", orders(1, 2, 99), time.Hour) // only reading it would show the change
	s.tick(Idle)
	s.wantImports("pedidos.csv")

	s.save("pedidos.csv", orders(1, 2, 99), 0)
	s.pass(quietPeriod)
	s.tick(Worked)
	s.wantSales(2, 198)
}

func TestAnUndoneFileIsNotImportedAgainByItself(t *testing.T) {
	s := newScene(t)
	path := s.save("pedidos.csv", orders(1, 2, 10), time.Hour)
	s.tick(Worked)
	_, err := s.db.Imports().Undo(t.Context(), 1)
	s.must(err)
	s.save("copia.csv", orders(1, 2, 10), time.Minute)
	s.tick(Idle)
	s.wantSales(0, 0)

	s.begin(importer.OnDisk(path))
	s.wantSales(2, 20)
}

func TestAHopelessFileRaisesOneAlertAndBlocksNothing(t *testing.T) {
	s := newScene(t)
	s.save("abril.xlsx", halfDownloaded, 3*time.Hour)
	s.save("abril (1).xlsx", halfDownloaded, 2*time.Hour)
	s.save("mayo.csv", orders(1, 2, 10), time.Hour)
	s.tick(Worked)
	s.pass(24 * time.Hour)
	s.tick(Idle)
	s.wantImports("mayo.csv")
	s.wantHeld(shop.DamagedFile)
	s.wantAlerts("watch.damaged open")

	for _, name := range []string{"abril.xlsx", "abril (1).xlsx"} {
		s.must(os.Remove(filepath.Join(s.folder, name)))
	}
	s.tick(Idle)
	s.wantAlerts("watch.damaged resolved")
}

func TestAFileThatNeedsADecisionWaitsForHer(t *testing.T) {
	s := newScene(t)
	path := s.save("caja.csv", eitherDates, 2*time.Hour)
	s.save("mayo.csv", orders(1, 2, 10), time.Hour)
	s.tick(Worked)
	s.tick(Idle)
	s.wantImports("mayo.csv")
	s.wantHeld(shop.AmbiguousDates)
	s.wantAlerts("watch.dates open")

	_, err := importer.New(s.db).Import(t.Context(), importer.OnDisk(path), importer.Options{DateOrder: "dmy"}, importer.Run{})
	s.must(err)
	s.tick(Idle)
	s.wantHeld()
	s.wantAlerts("watch.dates resolved")
}

func TestAnOlderFileWaitsOnlyIfItWouldOverwriteNewerValues(t *testing.T) {
	for name, newer := range map[string]func(*scene){
		"newer from the folder": func(s *scene) { s.save("nuevo.csv", orders(1, 2, 20), time.Hour); s.tick(Worked) },
		"newer by her hand":     func(s *scene) { s.begin(importer.InMemory("nuevo.csv", []byte(orders(1, 2, 20)))) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			newer(s)
			s.save("viejo.csv", orders(1, 3, 10), 3*time.Hour)
			s.save("inocente.csv", orders(1, 4, 20), 2*time.Hour)
			s.tick(Worked)
			s.wantImports("nuevo.csv", "inocente.csv")
			s.wantSales(4, 80)
			s.wantHeld(shop.OlderFile)
			s.wantAlerts("watch.older open")
		})
	}
}

func TestTheFolderIsNeverChanged(t *testing.T) {
	s := newScene(t)
	s.save("bueno.csv", orders(1, 2, 10), time.Hour)
	s.save("roto.xlsx", halfDownloaded, time.Hour)
	s.save("duda.csv", eitherDates, time.Hour)
	describe := func() (all string) {
		paths, err := filepath.Glob(filepath.Join(s.folder, "*"))
		s.must(err)
		for _, path := range append(paths, s.folder) {
			info, err := os.Stat(path)
			s.must(err)
			content, _ := os.ReadFile(path) // the folder has none
			all += fmt.Sprintln(path, info.Mode(), info.ModTime(), string(content))
		}
		return all
	}
	before := describe()
	s.tick(Worked)
	if after := describe(); after != before {
		t.Errorf("it was\n%s\nand is\n%s", before, after)
	}
}

func TestAFolderThatGoesAwayRaisesOneAlertUntilItIsBack(t *testing.T) {
	s := newScene(t)
	s.save("roto.xlsx", halfDownloaded, time.Hour)
	s.tick(Worked)
	s.must(os.Rename(s.folder, s.folder+" away"))
	s.tick(Idle)
	s.tick(Idle)
	s.must(os.Rename(s.folder+" away", s.folder))
	s.tick(Idle)
	s.wantAlerts("watch.damaged open", "watch.folder_missing resolved")

	s.must(Unwatch(t.Context(), s.db))
	s.wantAlerts("watch.damaged resolved", "watch.folder_missing resolved")
}

func TestNoPhoneInAPathIsStored(t *testing.T) {
	s := newScene(t)
	s.folder = filepath.Join(s.folder, "Lupe 55 1234 5678")
	s.must(os.Mkdir(s.folder, 0o700))
	s.must(Watch(t.Context(), s.db, s.folder))
	s.save("de 55 1234 5678.csv", orders(1, 2, 10), time.Hour)
	s.save("de 55 1234 5678.xlsx", halfDownloaded, time.Hour)
	s.tick(Worked)
	s.wantSales(2, 20)

	stored, err := filepath.Glob(filepath.Join(s.db.Folder(), "tanda.db*"))
	s.must(err)
	for _, path := range stored {
		if strings.HasSuffix(path, "-shm") { // closing it would drop SQLite's locks
			continue
		}
		content, err := os.ReadFile(path)
		s.must(err)
		if bytes.Contains(content, []byte("1234 5678")) {
			t.Errorf("%s holds the phone", path)
		}
	}
}
