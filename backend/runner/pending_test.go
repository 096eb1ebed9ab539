package runner

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/store"
)

var errHiccup = errors.New("the disk hiccuped")

// elsewhere writes a file outside the watched folder.
func (s *scene) elsewhere(content string) importer.File {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "suyo.csv")
	s.must(os.WriteFile(path, []byte(content), 0o600))
	return importer.OnDisk(path)
}

func TestATickContinuesAnImportWithinItsBounds(t *testing.T) {
	s := newScene(t)
	s.begin(s.elsewhere(orders(1, 12, 10)))
	s.save("next.csv", orders(13, 13, 10), time.Hour)

	s.tickWithin(Bounds{MaxChunks: 1}, Worked)
	s.wantSales(4, 40)

	s.db.BeforeCommit = func() error {
		totals, err := s.db.Totals(t.Context())
		if totals.Lines >= 6 {
			s.pass(time.Minute)
		}
		return err
	}
	s.tickWithin(Bounds{For: time.Minute}, Worked)
	s.wantSales(8, 80)

	s.tick(Worked)
	s.wantImports("suyo.csv", "next.csv")
	s.tick(Idle)
}

func TestTheWindowContinuesOnlyWatchedImports(t *testing.T) {
	s := newScene(t)
	s.save("grande.csv", orders(1, importer.DefaultChunkRows+1, 10), time.Hour)
	s.tickWithin(Bounds{MaxChunks: 1}, Worked)
	s.wantImports()
	s.tickWithin(Bounds{WatchedOnly: true}, Worked)
	s.wantImports("grande.csv")

	s.begin(s.elsewhere(orders(1, 4, 10)))
	s.tickWithin(Bounds{WatchedOnly: true}, Busy)
	s.wantImports("grande.csv")
	s.wantAlerts()
}

func TestAFailedStepDoesNotAdvanceAndItsWaitsGrow(t *testing.T) {
	s := newScene(t)
	s.begin(s.elsewhere(orders(1, 4, 10)))
	for i, minutes := range []int{1, 4, 16, 64, 256, 360, 360} {
		commits := 0
		s.db.BeforeCommit = func() error {
			commits++
			if commits == 2 { // the chunk, after the record of its run
				return errHiccup
			}
			return nil
		}
		if _, err := s.tryTick(Bounds{}); !errors.Is(err, errHiccup) {
			t.Fatalf("try %d ended in %v", i+1, err)
		}
		s.db.BeforeCommit = nil
		s.pass(time.Duration(minutes)*time.Minute - time.Second)
		s.tick(Idle)
		s.wantSales(2, 20)
		if i+1 < failuresBeforeAlert {
			s.wantAlerts()
		}
		s.pass(time.Second)
	}
	s.tick(Worked)
	s.wantSales(4, 40)
	s.wantAlerts("tick.keeps_failing resolved")
	s.want("SELECT step FROM setbacks")
}

func TestAFileThatKeepsFailingIsRetriedAndBlocksNothing(t *testing.T) {
	s := newScene(t)
	s.save("abril.csv", orders(1, 1, 10), 2*time.Hour)
	s.save("mayo.csv", orders(2, 2, 10), time.Hour)
	for _, state := range []State{Worked, Idle, Idle} {
		s.pass(longestWait)
		s.db.BeforeCommit = func() error { // the first write of a tick is about its oldest new file
			s.db.BeforeCommit = nil
			return errHiccup
		}
		s.tick(state)
	}
	s.tick(Idle)
	s.wantImports("mayo.csv")
	s.wantAlerts("watch.unreadable open")

	s.pass(longestWait)
	s.tick(Worked)
	s.wantImports("mayo.csv", "abril.csv")
	s.wantAlerts("watch.unreadable resolved")
}

func TestAnImportThatLostItsFileAsksOnceAndFindsItInTheFolder(t *testing.T) {
	s := newScene(t)
	s.begin(importer.InMemory("subido.csv", []byte(orders(1, 4, 10))))
	s.save("otro.csv", orders(5, 5, 10), time.Hour)
	s.tick(Idle)
	s.tick(Idle)
	s.wantAlerts("tick.stuck_missing open")

	s.save("encontrado.csv", orders(1, 4, 10), time.Minute)
	s.tick(Worked)
	s.tick(Worked)
	s.wantImports("subido.csv", "otro.csv")
	s.wantAlerts("tick.stuck_missing resolved")
}

func TestAFileSavedAgainMidwayReplacesItsImport(t *testing.T) {
	s := newScene(t)
	s.begin(importer.OnDisk(s.save("pedidos.csv", orders(1, 4, 10), time.Hour)))
	s.pass(time.Second)
	s.save("pedidos.csv", orders(1, 5, 20), 0)
	s.tick(Idle)
	s.pass(quietPeriod)
	s.tick(Worked)
	s.wantSales(5, 100)
	s.wantAlerts()
}

//tanda:race
func TestOverlappingTicksDoNoHarm(t *testing.T) {
	s := newScene(t)
	s.sendUpTo(8)
	s.save("a.csv", orders(1, 20, 10), 2*time.Hour)
	s.save("b.csv", orders(11, 30, 10), time.Hour)
	s.save("roto.xlsx", halfDownloaded, time.Hour)
	var ticks sync.WaitGroup
	for range 4 {
		other := *s
		db, err := store.Open(t.Context(), s.db.Folder())
		s.must(err)
		other.db = db
		ticks.Go(func() {
			_, err := other.tryTick(Bounds{})
			if err := errors.Join(err, db.Close()); err != nil {
				t.Error(err)
			}
		})
	}
	ticks.Wait()
	for range 2 {
		_, err := s.tryTick(Bounds{})
		s.must(err)
	}
	s.wantImports("a.csv", "b.csv")
	s.wantAlerts("watch.damaged open")
	s.wantPaid(30)
}

//tanda:race
func TestATickGivesWayToWhoeverIsAtWork(t *testing.T) {
	for name, hold := range map[string]func(*scene) (func(), error){
		"another tick": func(s *scene) (func(), error) { return s.db.Lock(store.Watching) },
		"a command":    func(s *scene) (func(), error) { return s.db.Lock(store.Importing) },
		"the window":   func(s *scene) (func(), error) { return Claim(s.t.Context(), s.db) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.save("a.csv", orders(1, 2, 10), time.Hour)
			release, err := hold(s)
			s.must(err)
			s.tick(Busy)
			s.wantImports()
			release()
			s.tick(Worked) // with no wait, since nothing failed
		})
	}
}

func TestATickLooksForRepeatedOrders(t *testing.T) {
	s := newScene(t)
	s.save("a.csv", "Pedido,Fecha,Total\n1,2026-03-14,20\n1,2026-03-14,20\n2,2026-03-14,20\n3,2026-03-14,20\n", time.Hour)
	s.tick(Worked)
	s.tick(Idle)
	s.want("SELECT kind FROM alerts", "repeats")
}
