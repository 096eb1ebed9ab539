package runner

import (
	"errors"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestAnUnchangedSheetAddsNothingToHistory(t *testing.T) {
	s := connectedScene(t)
	s.sync("unchanged")
	s.write(strings.Replace(orders(1, 6, 10), "Comentario\n", "Comentario,Horno\n", 1))
	s.pass(time.Hour)
	s.sync("unchanged")
	s.wantImports(googletest.Title)
	s.want("SELECT synced_at FROM connections", s.now.UTC().Format(time.RFC3339))

	s.write(orders(1, 8, 10))
	s.sync("imported")
	s.wantSales(8, 80)
	s.wantAlerts()
}

func TestAnUndoneVersionComesBackOnlyIfSheConnectsIt(t *testing.T) {
	s := connectedScene(t)
	s.write(orders(1, 8, 10))
	s.sync("imported")
	s.undo()
	for _, last := range []int{8, 6, 8} {
		s.write(orders(1, last, 10))
		s.sync("unchanged")
		s.wantSales(6, 60)
	}
	s.connect(importer.Options{}, importer.Run{})
	s.wantSales(8, 80)
}

func TestACorrectionThatIsTakenBackInTheSheetIsTakenBack(t *testing.T) {
	s := connectedScene(t)
	s.write(strings.Replace(orders(1, 6, 10), ",10,", ",15,", 1))
	s.sync("imported")
	s.wantSales(6, 65)
	s.write(orders(1, 6, 10))
	s.sync("imported")
	s.wantSales(6, 60)
}

func TestARefreshThatNeedsHerWaitsWithOneAlert(t *testing.T) {
	for name, c := range map[string]struct {
		cells, state, alert string
		answer              importer.Options
		lines, total        int
	}{
		"rows are gone": {orders(3, 31, 10), "held rows_missing", "connection.rows_missing", importer.Options{Absent: importer.RemoveAbsent}, 29, 290},
		"ids come back": {
			strings.ReplaceAll(orders(1, 30, 10), "03-14", "04-20"), "held ids_reused", "connection.ids", importer.Options{IDs: shop.IDsRestart}, 60, 600,
		},
		"every order is another": {orders(1, 30, 25), "held in_doubt", "connection.doubt", importer.Options{}, 30, 750},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSheetScene(t)
			s.write(orders(1, 30, 10))
			s.connect(importer.Options{}, importer.Run{})
			s.write(c.cells)
			s.sync(c.state)
			s.wantAsked(time.Hour, Bounds{}, 1)
			s.wantSales(30, 300)
			s.wantAlerts(c.alert + " open")

			s.connect(c.answer, importer.Run{})
			s.sync("unchanged")
			s.wantSales(c.lines, c.total)
			s.wantAlerts(c.alert + " resolved")
		})
	}
}

func TestARowThatCannotBeReadIsToldOnce(t *testing.T) {
	s := connectedScene(t)
	const bad = "P-99,ayer,10,\n"
	for _, last := range []int{6, 7} {
		s.write(orders(1, last, 10) + bad)
		s.sync("imported")
	}
	s.wantAlerts("connection.rejected open")
	s.write(orders(1, 7, 10))
	s.sync("imported")
	s.wantAlerts("connection.rejected resolved")
}

func TestARowThatCannotBeReadIsToldIfConnectingEndedBeforeItsReceipt(t *testing.T) {
	s := newSheetScene(t)
	s.write(orders(1, 6, 10) + "P-99,ayer,10,\n")
	crashWhenDone := func(record shop.Import) {
		if record.State == shop.ImportDone {
			s.db.BeforeCommit = func() error { return errors.New("the process is gone") }
		}
	}
	if s.tryConnect(googletest.Link, "", importer.Options{}, importer.Run{Progress: crashWhenDone}) == nil {
		t.Fatal("connecting was not cut short")
	}
	s.db.BeforeCommit = nil
	s.sync("unchanged")
	s.wantSales(6, 60)
	s.wantAlerts("connection.rejected open")
}

func TestRetriesInASheetAreNoticedWithinFiveMinutes(t *testing.T) {
	s := newSheetScene(t)
	timed := strings.ReplaceAll(orders(1, 6, 10), "03-14", "03-14 10:03:20")
	s.write(timed)
	s.connect(importer.Options{}, importer.Run{})
	s.must(SetInterval(t.Context(), s.db, 1, shop.EveryFiveMinutes))
	_, again, _ := strings.Cut(timed, "\n")
	s.write(timed + again + again)
	s.pass(5 * time.Minute)
	s.tick(Worked)
	s.wantSales(6, 60)
	s.want("SELECT kind FROM alerts", "repeats")
}

func TestWhenASheetIsDue(t *testing.T) {
	s := connectedScene(t)
	s.wantAsked(55*time.Minute, Bounds{}, 0)
	s.wantAsked(5*time.Minute, Bounds{}, 1)
	s.wantAsked(0, Bounds{Opening: true}, 1)
	s.wantAsked(-48*time.Hour, Bounds{}, 1)
	s.must(SetInterval(t.Context(), s.db, 1, shop.EveryFiveMinutes))
	s.wantAsked(4*time.Minute, Bounds{}, 0)
	s.wantAsked(40*time.Second, Bounds{}, 1)

	release, err := Claim(t.Context(), s.db)
	s.must(err)
	defer release()
	s.wantAsked(time.Hour, Bounds{}, 0)
}

func TestAPassingFaultWaitsLongerEachTimeAndAlertsOnTheThird(t *testing.T) {
	s := connectedScene(t)
	s.google.Fail(googletest.Cut, googletest.RateLimited(600), googletest.Unavailable, googletest.Cut)
	s.wantAsked(time.Hour, Bounds{}, 1)
	s.wantAsked(59*time.Second, Bounds{}, 0)
	s.wantAsked(time.Second, Bounds{}, 1)
	s.wantAsked(9*time.Minute, Bounds{Opening: true}, 0)
	s.wantAlerts()
	s.wantAsked(time.Minute, Bounds{}, 1)
	s.wantAsked(15*time.Minute, Bounds{}, 0)
	s.wantAsked(time.Minute, Bounds{}, 1)
	s.wantAlerts("google.cut open")
	s.wantAsked(64*time.Minute, Bounds{}, 1)
	s.wantAlerts("google.cut resolved")
}

func TestALastingFaultRaisesOneAlertAtOnce(t *testing.T) {
	s := connectedScene(t)
	connected := s.now.UTC().Format(time.RFC3339)
	s.google.SetAccess(googletest.Private)
	for range 3 {
		s.pass(time.Hour)
		s.tick(Idle)
		s.wantAlerts("google.not_shared open")
	}
	s.sync("failed not_shared")
	s.want("SELECT synced_at FROM connections", connected)
	s.must(Disconnect(t.Context(), s.db, 1))
	s.wantAlerts("google.not_shared resolved")
	s.wantSales(6, 60)
}

func TestASheetWaitsForAFilesUnfinishedImport(t *testing.T) {
	s := connectedScene(t)
	s.begin(importer.OnDisk(s.save("pedidos.csv", strings.ReplaceAll(orders(11, 16, 10), "03-14", "05-20"), time.Hour)))
	s.write(orders(1, 8, 10))
	s.sync("held unfinished_import")
	s.tick(Worked)
	s.wantSales(14, 140)
	s.wantAlerts()
}

func TestARefreshGoesOnAfterAFailureAtAnyCommit(t *testing.T) {
	s := connectedScene(t)
	for step, struck := 1, true; struck; step++ {
		s.write(orders(1, 6+step, 10))
		commits := 0
		s.db.BeforeCommit = func() error {
			if commits++; commits >= step {
				return errors.New("the process is gone")
			}
			return nil
		}
		_, _ = ForCommand(s.db).Sync(t.Context())
		s.db.BeforeCommit, struck = nil, commits >= step
		s.wantAsked(time.Hour, Bounds{}, 1)
		s.wantSales(6+step, 60+10*step)
		s.want("SELECT count(*) - 1 = max(file_rows) - 6 FROM imports WHERE state = 'done'", "1")
	}
}
