package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/fstest"

	"github.com/zalando/go-keyring"
	"go.uber.org/goleak"

	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestMain(m *testing.M) {
	keyring.MockInit()
	if err := os.Unsetenv("ANTHROPIC_API_KEY"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

// page calls an App as the screens do.
type page struct {
	*App
	t testing.TB
}

func openApp(t testing.TB, config Config) page {
	t.Helper()
	config.Folder = cmp.Or(config.Folder, t.TempDir())
	config.Language = cmp.Or(config.Language, words.English)
	config.Screens = fstest.MapFS{"index.html": {Data: []byte("<title>Tanda</title>")}}
	config.Log = slog.New(slog.DiscardHandler)
	app := Open(t.Context(), config)
	t.Cleanup(func() {
		if err := app.Close(); err != nil {
			t.Error(err)
		}
	})
	return page{app, t}
}

// post sends bytes as they are, and anything else as JSON.
func (p page) post(route string, request any) *httptest.ResponseRecorder {
	p.t.Helper()
	body, raw := request.([]byte)
	if !raw {
		var err error
		body, err = json.Marshal(request)
		if err != nil {
			p.t.Fatal(err)
		}
	}
	reply := httptest.NewRecorder()
	p.ServeHTTP(reply, httptest.NewRequest(http.MethodPost, "/api/"+route, bytes.NewReader(body)))
	return reply
}

func call[Response any](p page, route string, request any) (response Response) {
	p.t.Helper()
	reply := p.post(route, request)
	if err := json.Unmarshal(reply.Body.Bytes(), &response); err != nil || reply.Code != http.StatusOK {
		p.t.Fatalf("%s: %d %s (%v)", route, reply.Code, reply.Body, err)
	}
	return response
}

func (p page) expectFailure(code shop.Code, route string, request any) Failure {
	p.t.Helper()
	reply := p.post(route, request)
	var body struct{ Error Failure }
	if err := json.Unmarshal(reply.Body.Bytes(), &body); err != nil || reply.Code < 400 || body.Error.Code != code {
		p.t.Fatalf("%s: want %s, got %d %s", route, code, reply.Code, reply.Body)
	}
	return body.Error
}

func (p page) state() State {
	p.t.Helper()
	return call[State](p, "app/state", None{})
}

func (p page) totals() shop.Totals {
	p.t.Helper()
	shown, err := p.folders.shown()
	succeed(p.t, err)
	totals, err := shown.db.Totals(p.t.Context())
	succeed(p.t, err)
	return totals
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sheet(t testing.TB, rows int) []byte {
	t.Helper()
	var content bytes.Buffer
	if err := (sample.Bakery{Rows: rows}).WriteCSV(&content); err != nil {
		t.Fatal(err)
	}
	return content.Bytes()
}

func (p page) upload(rows int) int {
	p.t.Helper()
	return call[Waiting](p, "file/upload?name=pedidos.csv", sheet(p.t, rows)).Files[0].ID
}

// finish waits for the running import, and returns how it ended.
func (p page) finish() ImportProgress {
	p.t.Helper()
	shown, err := p.folders.shown()
	if err != nil {
		p.t.Fatal(err)
	}
	<-shown.job.ended
	return call[ImportProgress](p, "import/progress", None{})
}

func (p page) importFile(file int) shop.Import {
	p.t.Helper()
	call[ImportProgress](p, "import/start", ImportRequest{File: file})
	end := p.finish()
	if end.Failure != nil || end.Import.State != shop.ImportDone {
		p.t.Fatalf("the import ended as %+v, %+v", end.Import, end.Failure)
	}
	return *end.Import
}
