package api

import (
	"database/sql"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

func TestTryingAgainOpensAFolderThatIsBackInReach(t *testing.T) {
	away, folder := t.TempDir(), filepath.Join(t.TempDir(), "Tanda")
	chosen := Preferences{words.Spanish, DarkTheme}
	db, err := store.Open(t.Context(), away)
	if err != nil {
		t.Fatal(err)
	}
	inTheWay := os.WriteFile(folder, nil, 0o600)
	if err := errors.Join(inTheWay, preferencesSetting(words.English).Set(t.Context(), db, chosen), db.Close()); err != nil {
		t.Fatal(err)
	}
	app := openApp(t, Config{Folder: folder})
	if failure := app.state().Failure; failure == nil || failure.Code != shop.CannotWrite {
		t.Fatalf("got %+v", failure)
	}
	if err := errors.Join(os.Remove(folder), os.Rename(away, folder)); err != nil {
		t.Fatal(err)
	}
	if state := app.state(); state.Failure != nil || state.Preferences != chosen {
		t.Errorf("got %+v, failing with %+v", state, state.Failure)
	}
}

func TestDamageThatOnlyAScreenMeetsIsNamed(t *testing.T) {
	folder := t.TempDir()
	first := openApp(t, Config{Folder: folder})
	first.importFile(first.upload(20))
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, store.DatabaseFile)
	raw, _ := sql.Open("sqlite", path) // fails only for an unknown driver
	var page, size int
	unfound := raw.QueryRow("SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'texts'").Scan(&page, &size)
	file, unread := os.ReadFile(path)
	if err := errors.Join(unfound, unread, raw.Close()); err != nil {
		t.Fatal(err)
	}
	clear(file[(page-1)*size:][:size])
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	openApp(t, Config{Folder: folder}).expectFailure(shop.DamagedDatabase, "results/overview", None{})
}

// The window is served by the App itself, with no Loopback around it.
func TestTheWindowsPageHasTheStrictPolicy(t *testing.T) {
	app := openApp(t, Config{Desktop: fakeDesktop{notified: make(chan string, 10)}})
	for _, path := range []string{"/", "/missing", "/api/app/state"} {
		reply := httptest.NewRecorder()
		app.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		policy := reply.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || strings.Contains(policy, "*") {
			t.Errorf("%s has the policy %q", path, policy)
		}
	}
}
