package runner

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// resave saves a file an hour after the last time, and long enough ago to be whole.
func (s *scene) resave(name, content string) {
	s.t.Helper()
	s.pass(time.Hour)
	s.save(name, content, quietPeriod)
}

func TestAFileThatIsChangedBackIsImportedAgain(t *testing.T) {
	s := newScene(t)
	for _, total := range []int{450, 4500, 450, 4500, 450} {
		s.resave("pedidos.csv", orders(1, 1, total))
		s.tick(Worked)
		s.tick(Idle)
		s.wantSales(1, total)
	}
	s.resave("pedidos.csv", halfDownloaded)
	s.tick(Worked)
	s.resave("pedidos.csv", orders(1, 1, 4500))
	s.tick(Worked)
	s.wantSales(1, 4500)

	_, err := s.db.Imports().Undo(t.Context(), 6)
	s.must(err)
	s.tick(Idle)
	s.wantSales(1, 450)
}

func TestOldContentThatWasNotChangedBackOverwritesNothing(t *testing.T) {
	s := newScene(t)
	for _, total := range []int{450, 4500} {
		s.resave("pedidos.csv", orders(1, 1, total))
		s.tick(Worked)
	}
	s.resave("pedidos (1).csv", orders(1, 1, 450))
	s.tick(Idle)
	s.wantSales(1, 4500)

	s.begin(importer.InMemory("pedidos.csv", []byte(orders(1, 1, 450))))
	s.resave("pedidos.csv", orders(1, 1, 4500))
	s.tick(Idle)
	s.wantSales(1, 450)
}

func TestAFilePutBackWithItsOldTimeWaitsForHer(t *testing.T) {
	s := newScene(t)
	for _, version := range []struct{ total, hours int }{{450, 2}, {4500, 1}, {450, 2}} {
		s.save("pedidos.csv", orders(1, 1, version.total), time.Duration(version.hours)*time.Hour)
		s.tick(Worked)
	}
	s.wantSales(1, 4500)
	s.wantHeld(shop.OlderFile)
}

func TestRejectedRowsRaiseOneAlertUntilTheyAreCorrected(t *testing.T) {
	const badRow = "P-99,ayer,10,\n"
	s := newScene(t)
	for last := 8; last <= 9; last++ {
		s.resave("pedidos.csv", orders(1, last, 10)+badRow)
		s.tick(Worked)
		s.save("pedidos.csv", orders(1, last, 10)+badRow, 0)
		s.tick(Idle)
		s.wantAlerts("watch.rejected open")
	}
	s.resave("pedidos.csv", orders(1, 9, 10)+badRow+"P-98,2026-03-14,mucho,\n")
	s.tick(Worked)
	s.wantAlerts("watch.rejected resolved", "watch.rejected open")

	s.resave("pedidos.csv", orders(1, 11, 10))
	s.tick(Worked)
	s.wantAlerts("watch.rejected resolved", "watch.rejected resolved")
}

func TestADeclinedFileIsLeftAloneUntilItChanges(t *testing.T) {
	s := newScene(t)
	s.resave("caja.csv", eitherDates)
	s.tick(Worked)
	watching, err := Watched(t.Context(), s.db)
	s.must(err)
	s.must(Decline(t.Context(), s.db, watching.Held[0].ID))
	s.wantAlerts("watch.dates resolved")
	if err := Decline(t.Context(), s.db, watching.Held[0].ID); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("declining it again ended in %v", err)
	}

	s.resave("caja.csv", eitherDates)
	s.resave("copia.csv", eitherDates)
	s.tick(Idle)
	s.wantHeld()
	s.wantAlerts("watch.dates resolved")

	s.resave("caja.csv", orders(1, 2, 10))
	s.tick(Worked)
	s.wantImports("caja.csv")
}

func TestAFolderMayBeNamedFromHome(t *testing.T) {
	s, home := newScene(t), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	s.folder = filepath.Join(home, "Pedidos")
	s.must(os.Mkdir(s.folder, 0o700))
	s.must(Watch(t.Context(), s.db, "~/Pedidos"))
	s.resave("pedidos.csv", orders(1, 2, 10))
	s.tick(Worked)
	s.wantImports("pedidos.csv")
}
