package api

import (
	"cmp"
	"log/slog"
	"testing"
	"testing/fstest"

	"tanda/backend/words"
)

func openApp(t *testing.T, config Config) *App {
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
	return app
}
