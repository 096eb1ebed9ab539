package api

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestBadCallsAreRefusedWithoutQuotingThem(t *testing.T) {
	app := openApp(t, Config{})
	app.expectFailure(shop.NotFound, "no/such", None{})
	for _, body := range []string{``, `{"key": "secret`, `{"secret": 1}`, `{"key": "secret` + strings.Repeat("x", maxRequestBytes) + `"}`} {
		if failure := app.expectFailure(shop.Usage, "key/set", []byte(body)); strings.Contains(failure.Message, "secret") {
			t.Errorf("the message quotes the request: %s", failure.Message)
		}
	}

	reply := httptest.NewRecorder()
	app.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/api/sample/enter", strings.NewReader("{}")))
	if reply.Code != http.StatusNotFound || app.state().Sample {
		t.Errorf("a GET was carried out: %d", reply.Code)
	}
}

func TestAPanicBecomesAFailure(t *testing.T) {
	app := openApp(t, Config{})
	handle(app.routes, "test/panic", func(context.Context, None) (None, error) { panic("burnt") })
	app.expectFailure(shop.Internal, "test/panic", None{})
}

func TestAnEmptyListIsNotNull(t *testing.T) {
	if got := openApp(t, Config{}).post("file/dismiss", FileID{}).Body.String(); got != `{"files":[]}` {
		t.Errorf("got %s", got)
	}
}

func TestPreferencesLastAndSetTheLanguageOfFailures(t *testing.T) {
	folder := t.TempDir()
	chosen := Preferences{words.Spanish, DarkTheme}
	app := openApp(t, Config{Folder: folder})
	app.expectFailure(shop.Usage, "preferences/set", Preferences{"fr", DarkTheme})
	call[None](app, "preferences/set", chosen)
	failure := app.expectFailure(shop.FileMissing, "import/preview", ImportRequest{File: 7})
	if want := words.Spanish.Say("app.file_gone", nil); failure.Message != want {
		t.Errorf("got %q, want %q", failure.Message, want)
	}

	if got := openApp(t, Config{Folder: folder}).state().Preferences; got != chosen {
		t.Errorf("the next run has %v", got)
	}
	if got := openApp(t, Config{Folder: folder, ForceLanguage: true}).state().Preferences; got != (Preferences{words.English, DarkTheme}) {
		t.Errorf("with --lang en, the next run has %v", got)
	}
}

func TestADamagedFolderStillOpensAndSaysSo(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "tanda.db"), []byte(strings.Repeat("not a database", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	app := openApp(t, Config{Folder: folder})
	call[None](app, "preferences/set", Preferences{words.Spanish, LightTheme})
	if state := app.state(); state.Failure == nil || state.Failure.Code != shop.DamagedDatabase {
		t.Errorf("got %+v", state)
	}
	for _, route := range []string{"results/overview", "budget/get", "sample/enter"} {
		app.expectFailure(shop.DamagedDatabase, route, None{})
	}
}
