package keeping_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/runner"
)

func TestABackupHoldsNoLinkAndARestoreHoldsTheSheet(t *testing.T) {
	s, ctx, google := newErasing(t), t.Context(), googletest.Start(t)
	rows := [][]any{{"Pedido", "Fecha", "Total"}, {"A1", "2026-03-13", 20}, {"A2", "2026-03-14", 30}}
	google.SetRows(t, rows[:2])
	sheet, err := runner.DownloadSheet(ctx, s.db, googletest.Link, "")
	s.must(err)
	_, err = runner.Connect(ctx, s.db, sheet, importer.Options{}, importer.Run{})
	s.must(err)
	wantAfterSync := func(lines int) {
		t.Helper()
		_, err := runner.ForCommand(s.db).Sync(ctx)
		s.must(err)
		if got := s.totals().Lines; got != lines {
			t.Fatalf("%d lines after a sync, want %d", got, lines)
		}
	}

	backup := s.backup()
	archive, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	s.must(err)
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		s.must(err)
		if bytes.Contains(content, []byte(googletest.ID)) {
			t.Errorf("%s holds the link", file.Name)
		}
	}

	google.SetRows(t, rows)
	wantAfterSync(2)
	s.restore(backup)
	_, err = runner.RefreshSheets(ctx, s.db, nil, runner.Bounds{Opening: true})
	s.must(err)
	if s.totals().Lines != 1 {
		t.Fatal("the sheet brought back what she went back on")
	}
	wantAfterSync(2)
}
