package api

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// fakeDesktop has its dialog choose the same files every time.
type fakeDesktop struct {
	chosen   []string
	saveAs   string
	notified chan string
}

func (d fakeDesktop) ChooseFiles(string, string, []string) ([]string, error) { return d.chosen, nil }

func (d fakeDesktop) ChooseDestination(string, string, string) (string, error) { return d.saveAs, nil }

func (d fakeDesktop) ChooseFolder(string) (string, error) { return d.saveAs, nil }

func (d fakeDesktop) Notify(_, body string) { d.notified <- body }

//tanda:race
func TestAChosenFileGoesFromPreviewToReceipt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pedidos.csv")
	if err := os.WriteFile(path, sheet(t, 40), 0o600); err != nil {
		t.Fatal(err)
	}
	app := openApp(t, Config{Desktop: fakeDesktop{chosen: []string{path}}})
	app.expectFailure(shop.Usage, "file/upload?name=pedidos.csv", sheet(t, 1))

	file := call[Waiting](app, "file/choose", None{}).Files[0]
	preview := call[importer.Preview](app, "import/preview", ImportRequest{File: file.ID})
	if state := app.state(); preview.Counts.Added != 40 || state.HasOrders || state.HasComments || len(state.Files) != 1 || !state.Window {
		t.Fatalf("previewed %+v, with %+v", preview.Counts, state)
	}

	record := ImportID{app.importFile(file.ID).ID}
	if state := app.state(); app.totals().Lines != 40 || len(state.Files) != 0 || state.Unfinished != nil {
		t.Errorf("ended with %+v", state)
	}
	if receipt := call[ImportProgress](app, "import/progress", None{}).Import; receipt.Added != 40 {
		t.Errorf("the receipt is %+v", receipt)
	}
	if rows := call[[]shop.RowReport](app, "import/rows", RowsRequest{record, Page{35, 10}, shop.Added}); len(rows) != 5 {
		t.Errorf("the last page has %d rows", len(rows))
	}
}

// startAndPause leaves an import of an upload paused after a few of its chunks.
func startAndPause(app page, rows int) {
	app.t.Helper()
	pauseImportOf(app, app.upload(rows), rows)
}

func pauseImportOf(app page, file, rows int) {
	app.t.Helper()
	own, commits := app.stopBackground().folders.own, 0
	request := ImportRequest{File: file, Options: importer.Options{ChunkRows: 10}}
	reached, proceed := make(chan None), make(chan None)
	own.db.BeforeCommit = func() error {
		commits++
		if commits == 5 {
			close(reached)
			<-proceed
		}
		return nil
	}
	call[ImportProgress](app, "import/start", request)
	<-reached

	if !app.state().Importing {
		app.t.Error("the state does not tell of the import")
	}
	app.expectFailure(shop.Busy, "import/start", request)
	own.job.cancel() // so that the pause surely comes first
	close(proceed)
	if paused := call[ImportProgress](app, "import/pause", None{}); paused.Running || paused.Failure != nil || paused.Import.Rows >= rows {
		app.t.Fatalf("paused as %+v", paused)
	}
}

//tanda:race
func TestAPausedUploadResumesFromMemory(t *testing.T) {
	app := openApp(t, Config{})
	startAndPause(app, 100)
	call[ImportProgress](app, "import/resume", None{})
	if end := app.finish(); end.Failure != nil || end.Import.Added != 100 {
		t.Errorf("ended as %+v, %+v", end.Import, end.Failure)
	}
}

func TestALaterRunAsksForTheUploadAgain(t *testing.T) {
	folder := t.TempDir()
	startAndPause(openApp(t, Config{Folder: folder}), 100)

	app := openApp(t, Config{Folder: folder})
	unfinished := app.state().Unfinished
	call[ImportProgress](app, "import/resume", None{})
	if end := app.finish(); end.Failure == nil || end.Failure.Code != shop.FileMissing {
		t.Fatalf("ended as %+v", end)
	}
	if done := app.importFile(app.upload(100)); done.ID != unfinished.ID || done.Added != 100 {
		t.Errorf("ended as %+v", done)
	}
}

//tanda:race
func TestAPanicInAnImportIsItsFailure(t *testing.T) {
	app := openApp(t, Config{}).stopBackground()
	app.folders.own.db.BeforeCommit = func() error { panic("burnt") }
	call[ImportProgress](app, "import/start", ImportRequest{File: app.upload(5)})
	if end := app.finish(); end.Running || end.Failure == nil || end.Failure.Code != shop.Internal {
		t.Errorf("ended as %+v", end)
	}
}

func TestAnOversizedUploadIsRefusedUnread(t *testing.T) {
	request := httptest.NewRequest(http.MethodPost, "/api/file/upload?name=big.csv", io.MultiReader())
	request.ContentLength = maxUploadMiB<<20 + 1
	reply := httptest.NewRecorder()
	openApp(t, Config{}).ServeHTTP(reply, request)
	if !strings.Contains(reply.Body.String(), string(shop.TooLarge)) {
		t.Errorf("got %s", reply.Body)
	}
}

func TestTheSampleIsKeptApart(t *testing.T) {
	app := openApp(t, Config{})
	app.importFile(call[Waiting](app, "sample/enter", None{}).Files[0].ID)
	tried, totals := app.state(), app.totals()
	if !tried.Sample || !tried.HasOrders || !tried.HasComments {
		t.Fatalf("the sample has %+v", tried)
	}

	app.importFile(app.upload(20))
	if state := app.state(); state.Sample || app.totals().Lines != 20 {
		t.Errorf("a file of hers gave %+v", state)
	}

	call[Waiting](app, "sample/enter", None{})
	if again := app.state(); app.totals() != totals || len(again.Files) != 0 {
		t.Errorf("the second visit has %+v", again)
	}
}

func TestLeavingTheSampleWithdrawsItsSheet(t *testing.T) {
	app := openApp(t, Config{})
	file := call[Waiting](app, "sample/enter", None{}).Files[0]
	call[None](app, "sample/leave", None{})
	app.expectFailure(shop.FileMissing, "import/start", ImportRequest{File: file.ID})
}
