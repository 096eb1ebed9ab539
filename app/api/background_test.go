package api

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// stopBackground stops the background work, so that the test decides when it runs.
func (p page) stopBackground() page {
	p.stop()
	p.background.Wait()
	return p
}

// runOnce runs one pass of the background work, and returns its notifications.
func (p page) runOnce() (said []string) {
	desktop := fakeDesktop{notified: make(chan string, 10)}
	background{p.folders, p.preferences, desktop, slog.New(slog.DiscardHandler)}.runOnce(p.t.Context())
	close(desktop.notified)
	for body := range desktop.notified {
		said = append(said, body)
	}
	return said
}

// savedEarlier writes a file that has had time to count as complete.
func savedEarlier(t *testing.T, folder, name string, content []byte) string {
	t.Helper()
	path, earlier := filepath.Join(folder, name), time.Now().Add(-time.Hour)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chtimes(path, earlier, earlier); err != nil {
		t.Fatal(err)
	}
	return path
}

func (p page) watch() string {
	p.t.Helper()
	return call[WatchStatus](p, "watch/set", WatchRequest{p.t.TempDir()}).Folder
}

// tickBeside imports as a tick in another process would.
func (p page) tickBeside(bounds runner.Bounds) runner.State {
	p.t.Helper()
	db, err := store.Open(p.t.Context(), p.folders.path)
	if err != nil {
		p.t.Fatal(err)
	}
	defer db.Close()
	state, err := runner.ImportPending(p.t.Context(), db, labeler.New(db, &keychain.Keychain{}), bounds)
	if err != nil {
		p.t.Fatal(err)
	}
	return state
}

//tanda:race
func TestTheWindowDoesATicksWork(t *testing.T) {
	fake := claudetest.Start(t)
	app := openApp(t, Config{}).stopBackground()
	watched := app.watch()
	savedEarlier(t, watched, "pedidos.csv", []byte("Pedido,Total,Comentario\n1,20,Muy rico\n"))
	savedEarlier(t, watched, "roto.xlsx", []byte("PK\x03\x04 half a download"))
	before := call[Revision](app, "app/revision", None{})

	if said := append(app.runOnce(), app.runOnce()...); len(said) != 1 || !strings.Contains(said[0], "roto.xlsx") {
		t.Errorf("said %q", said)
	}
	app.expectEveryCommentLabelled()
	if call[Revision](app, "app/revision", None{}) == before || len(fake.Sizes()) != 0 {
		t.Errorf("the revision is still %v, or %v were sent without consent", before, fake.Sizes())
	}
	held := call[WatchStatus](app, "watch/status", None{}).Files
	if opened := call[Waiting](app, "watch/open", held[0].WatchedFileID).Files; opened[0].Name != "roto.xlsx" {
		t.Errorf("opened %+v", opened)
	}

	call[labeler.Budget](app, "budget/set", labeler.Limits{MonthlyUSD: 8, AutoSend: true})
	app.runOnce()
	app.runOnce()
	if status := call[ClaudeStatus](app, "claude/status", None{}); status.Labelled != 1 {
		t.Errorf("under standing consent: %+v", status)
	}
}

func TestRepeatsAreAnnouncedRightAfterHerImport(t *testing.T) {
	desktop := fakeDesktop{notified: make(chan string, 2)}
	app := openApp(t, Config{Desktop: desktop})
	app.Offer(savedEarlier(t, t.TempDir(), "a.csv", []byte("Pedido,Producto,Total\n1,Pan,20\n1,Pan,20\n2,Pan,20\n3,Pan,20\n")))
	app.importFile(app.state().Files[0].ID)
	select {
	case <-desktop.notified:
	case <-time.After(backgroundInterval / 2):
		t.Fatal("no notification before the timer fires")
	}
	if said := app.stopBackground().runOnce(); len(said) != 0 {
		t.Errorf("then it said %q", said)
	}
}

func TestWhatShePausedStaysPausedWhileTheWindowIsOpen(t *testing.T) {
	for name, c := range map[string]struct {
		then  func(page)
		lines int
	}{
		"she closes it": {func(app page) { _ = app.Close() }, 101},
		"she resumes":   {func(app page) { call[ImportProgress](app, "import/resume", None{}); app.finish() }, 101},
		"she undoes":    {func(app page) { call[shop.Undo](app, "history/undo", ImportID{1}); app.runOnce() }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			app := openApp(t, Config{}).stopBackground()
			watched := app.watch()
			app.Offer(savedEarlier(t, watched, "pedidos.csv", sheet(t, 100)))
			savedEarlier(t, watched, "otra.csv", []byte("Pedido,Fecha,Canal,Producto,Cantidad,Total,Teléfono,Comentario\nZ9,2021-01-20,web,Concha,1,20,,\n"))
			pauseImportOf(app, app.state().Files[0].ID, 100)
			paused := app.totals()

			app.runOnce()
			if state := app.tickBeside(runner.Bounds{}); state != runner.Busy || app.totals() != paused {
				t.Fatalf("the tick was %s, and left %+v", state, app.totals())
			}
			c.then(app)
			app.tickBeside(runner.Bounds{})
			if lines := openApp(t, Config{Folder: app.folders.path}).totals().Lines; lines != c.lines {
				t.Errorf("ended with %d lines", lines)
			}
		})
	}
}

//tanda:race
func TestHerClickWaitsForTheFileInHand(t *testing.T) {
	for route, click := range map[string]func(page){
		"import/start": func(app page) { app.importFile(app.upload(importer.DefaultChunkRows + 1)) },
		"history/undo": func(app page) { call[shop.Undo](app, "history/undo", ImportID{1}) },
		"import/resume": func(app page) {
			call[ImportProgress](app, "import/resume", None{})
			if end := app.finish(); end.Failure != nil || end.Import.State != shop.ImportDone {
				app.t.Errorf("ended as %+v, %+v", end.Import, end.Failure)
			}
		},
	} {
		t.Run(route, func(t *testing.T) {
			app := openApp(t, Config{}).stopBackground()
			db, inHand := app.folders.own.db, make(chan None)
			savedEarlier(t, app.watch(), "pedidos.csv", sheet(t, importer.DefaultChunkRows+1))
			holdUntilSheAsks := sync.OnceFunc(func() {
				close(inHand)
				for !claimed(db) && t.Context().Err() == nil {
					time.Sleep(time.Millisecond) // a file lock gives no signal
				}
			})
			db.BeforeCommit = func() error {
				if _, begun, _ := db.Imports().Unfinished(t.Context()); begun {
					holdUntilSheAsks()
				}
				return nil
			}
			app.background.Go(func() { app.runOnce() })
			<-inHand
			click(app)
			app.background.Wait()
			if state := app.state(); state.Unfinished != nil {
				t.Errorf("left unfinished: %+v", state.Unfinished)
			}
		})
	}
}

func claimed(db *store.DB) bool {
	release, err := db.Lock("owner")
	if err == nil {
		release()
	}
	return err != nil
}
