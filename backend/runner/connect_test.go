package runner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestConnectTriesThreeTimesAtMost(t *testing.T) {
	s := newSheetScene(t)
	for _, c := range []struct {
		faults []googletest.Fault
		code   shop.Code
		tries  int
	}{
		{[]googletest.Fault{googletest.Cut, googletest.Cut, googletest.Cut}, shop.DownloadCut, 3},
		{[]googletest.Fault{googletest.RateLimited(3600)}, shop.RateLimited, 1},
		{[]googletest.Fault{googletest.SignInPage}, shop.NotShared, 1},
		{[]googletest.Fault{googletest.Cut, googletest.Unavailable}, "", 3},
	} {
		s.want("SELECT name FROM connections")
		s.google.Fail(c.faults...)
		before := s.google.Downloads()
		err := s.tryConnect(googletest.Link, "", importer.Options{}, importer.Run{})
		if tries := s.google.Downloads() - before; shop.CodeOf(err) != c.code || tries != c.tries {
			t.Fatalf("got %v after %d tries, want %q after %d", err, tries, c.code, c.tries)
		}
	}
	s.wantSales(6, 60)
}

func TestASheetIsConnectedOnlyWithHerAnswerWhichThenLasts(t *testing.T) {
	s := newSheetScene(t)
	s.write(eitherDates)
	err := s.tryConnect(googletest.Link, "", importer.Options{}, importer.Run{})
	s.wantCode(err, shop.AmbiguousDates)
	s.sync()
	s.connect(importer.Options{DateOrder: shop.DayFirst}, importer.Run{})
	s.write(eitherDates + "A2,05/04/2026,30\n")
	s.sync("imported")
	s.want("SELECT date FROM lines ORDER BY id", "2026-04-03", "2026-04-05")
}

func TestTwoSheetsWithOneTitleKeepTheirSources(t *testing.T) {
	s := newSheetScene(t)
	for _, c := range [][2]string{{googletest.Link, "Centro"}, {googletest.PublishedLink, "Norte"}} {
		s.write(orders(1, len(c[1]), 10))
		err := s.tryConnect(c[0], "", importer.Options{Source: c[1]}, importer.Run{})
		s.must(err)
	}
	s.want("SELECT name FROM connections ORDER BY id", googletest.Title, googletest.Title+" (2)")
	for _, last := range []int{8, 9} {
		s.write(orders(1, last, 10))
		s.sync("imported", "imported")
		s.wantSales(2*last, 20*last)
	}
}

func TestAKeyFileIsFoundAgainThoughItsPathHasAPhone(t *testing.T) {
	s := newSheetScene(t)
	s.google.SetAccess(googletest.Private)
	keyFile := filepath.Join(t.TempDir(), "cuenta 55 0000 4817.json")
	s.must(os.Rename(s.google.KeyFile(t), keyFile))
	err := s.tryConnect(googletest.Link, keyFile, importer.Options{}, importer.Run{})
	s.must(err)
	s.want("SELECT key_file LIKE '%4817.json' FROM connections", "0")
	s.sync("unchanged")
	s.connect(importer.Options{}, importer.Run{})

	s.must(os.Remove(keyFile))
	s.sync("failed bad_account")
	s.google.SetAccess(googletest.Shared)
	s.connect(importer.Options{}, importer.Run{})
	s.sync("unchanged")
}

func TestResumeDownloadsAgain(t *testing.T) {
	for name, c := range map[string]struct {
		cells   string
		code    shop.Code
		imports []string
		lines   int
	}{
		"the same sheet":        {orders(1, 6, 10), "", []string{"done"}, 6},
		"one that has grown":    {orders(1, 9, 10), "", []string{"replaced", "done"}, 9},
		"one that has lost one": {orders(2, 9, 10), shop.RowsMissing, []string{"paused"}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSheetScene(t)
			s.connectHalfway()
			s.write(c.cells)
			_, err := Resume(t.Context(), s.db, "", importer.Run{})
			s.wantCode(err, c.code)
			s.want("SELECT state FROM imports ORDER BY id", c.imports...)
			s.wantSales(c.lines, 10*c.lines)
			s.undo()
			s.wantSales(0, 0)
		})
	}
}

func TestHerPausedSheetIsContinuedByATickAndNotByTheWindow(t *testing.T) {
	s := newSheetScene(t)
	s.connectHalfway()
	s.wantCode(Disconnect(t.Context(), s.db, 1), shop.UnfinishedImport)
	s.wantAsked(time.Hour, Bounds{WatchedOnly: true, Opening: true}, 0)
	s.tickWithin(Bounds{MaxChunks: 1}, Worked)
	s.wantSales(4, 40)
	s.tick(Worked)
	s.wantSales(6, 60)
	s.sync("unchanged")
	s.wantAlerts()
}

func TestAnotherSheetOfTheSameTitleDoesNotReplaceAnUnfinishedOne(t *testing.T) {
	s := newSheetScene(t)
	s.connectHalfway()
	s.write(strings.ReplaceAll(orders(1, 6, 10), "P-", "Q-"))
	err := s.tryConnect(googletest.PublishedLink, "", importer.Options{}, importer.Run{})
	s.wantCode(err, shop.UnfinishedImport)
	s.want("SELECT name FROM connections", googletest.Title)
}
