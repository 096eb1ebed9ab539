package api

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func (p page) expectEveryCommentLabelled() {
	p.t.Helper()
	by, err := store.Column[string](p.t.Context(), p.folders.own.db.Reader(), "SELECT DISTINCT labelled_by FROM labelled_lines WHERE comment <> ''")
	if err != nil || len(by) != 1 || by[0] != "rules" {
		p.t.Errorf("labelled by %q, %v", by, err)
	}
}

func TestAnImportEndsWithProvisionalLabels(t *testing.T) {
	app := openApp(t, Config{})
	app.importFile(app.upload(40))
	app.expectEveryCommentLabelled()
}

func TestWhatACommandImportedIsLabelledOnOpening(t *testing.T) {
	db, path := storetest.Open(t), filepath.Join(t.TempDir(), "pedidos.csv")
	if err := os.WriteFile(path, sheet(t, 40), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := importer.New(db).Import(t.Context(), importer.OnDisk(path), importer.Options{}, importer.Run{}); err != nil {
		t.Fatal(err)
	}
	openApp(t, Config{Folder: db.Folder()}).expectEveryCommentLabelled()
}

func TestTheRulesWaitForARunningImport(t *testing.T) {
	app := openApp(t, Config{})
	app.stop()
	app.background.Wait()
	own, log := app.folders.own, slog.New(slog.DiscardHandler)
	run := importer.Run{MaxChunks: 1, Progress: func(shop.Import) { own.applyRulesBetweenImports(t.Context(), log) }}
	_, err := importer.New(own.db).Import(t.Context(), importer.InMemory("pedidos.csv", sheet(t, 40)), importer.Options{ChunkRows: 20}, run)
	succeed(t, err)
	if early, err := store.Column[int64](t.Context(), own.db.Reader(), "SELECT text_id FROM rule_labels"); err != nil || len(early) > 0 {
		t.Errorf("labelled during the import: %v, %v", early, err)
	}
	own.applyRulesBetweenImports(t.Context(), log)
	app.expectEveryCommentLabelled()
}
