package api

import (
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/importer"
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
