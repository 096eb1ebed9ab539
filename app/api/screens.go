package api

import (
	"cmp"
	"io/fs"
	"net/http"
	"path"

	"tanda/backend/words"
)

// The page runs only its own files and talks only to this handler, whatever a spreadsheet holds.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func confine(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// mediaTypes overrule the system's, which on Windows come from a registry that any program may have spoiled.
var mediaTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".html":  "text/html; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".json":  "application/json",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

func screens(files fs.FS, language func() words.Language) http.Handler {
	if _, err := fs.Stat(files, "index.html"); err != nil {
		return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, language().Say("app.no_screens", nil), http.StatusServiceUnavailable)
		})
	}
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		extension := cmp.Or(path.Ext(r.URL.Path), ".html") // "/" is index.html
		if mediaType, known := mediaTypes[extension]; known {
			w.Header().Set("Content-Type", mediaType)
		}
		server.ServeHTTP(w, r)
	})
}
