package api

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheSystemsMediaTypesCannotSpoilTheScreens(t *testing.T) {
	files, types := fstest.MapFS{}, map[string]string{
		"index.html": "text/html", "app.css": "text/css", "app.js": "text/javascript", "icon.svg": "image/svg+xml",
	}
	for name, want := range types {
		files[name] = &fstest.MapFile{}
		if err := mime.AddExtensionType(path.Ext(name), "text/plain"); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = mime.AddExtensionType(path.Ext(name), want) })
	}
	for name, want := range types {
		reply := httptest.NewRecorder()
		address := "/" + strings.TrimSuffix(name, "index.html")
		screens(files, nil).ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, address, nil))
		if got := reply.Header().Get("Content-Type"); reply.Code != http.StatusOK || !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %d as %q, want %s", name, reply.Code, got, want)
		}
	}
}
