package doctor

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/webhook"
)

func TestASheetIsDownloadedAndNotImported(t *testing.T) {
	s, google := newScene(t), googletest.Start(t)
	s.wantRun(Sheet, Skipped, "", "None")
	rows := [][]any{{"Pedido", "Fecha", "Total"}, {"A-1", "2026-03-13", 20}, {"A-2", "2026-03-14", 30}}
	google.SetRows(t, rows[:2])
	sheet, err := runner.DownloadSheet(t.Context(), s.DB, googletest.Link, "")
	must(t, err)
	_, err = runner.Connect(t.Context(), s.DB, sheet, importer.Options{}, importer.Run{})
	must(t, err)

	google.SetRows(t, rows)
	if result := s.wantRun(Sheet, Passed, "", "downloaded"); !strings.Contains(result.Title, googletest.Title) {
		t.Errorf("the title is %q", result.Title)
	}
	if lines, err := store.Column[int](t.Context(), s.DB.Reader(), "SELECT id FROM lines"); err != nil || len(lines) != 1 {
		t.Errorf("the stored lines are %v: %v", lines, err)
	}

	google.SetAccess(googletest.Unshared)
	s.wantRun(Sheet, Failed, shop.NotShared, "")
	_, err = runner.ForCommand(s.DB).Sync(t.Context())
	must(t, err)
	google.SetAccess(googletest.Shared)
	s.wantRun(Sheet, Warning, shop.NotShared, "can be downloaded now")
}

func TestTheWatchedFolderAndWhatWaitsInIt(t *testing.T) {
	s, folder := newScene(t), t.TempDir()
	s.wantRun(Folder, Skipped, "", "None")
	must(t, runner.Watch(t.Context(), s.DB, folder))
	s.wantRun(Folder, Passed, "", "can read")

	broken, earlier := filepath.Join(folder, "roto.xlsx"), time.Now().Add(-time.Hour)
	writeFile(t, broken, "PK\x03\x04 cut short")
	must(t, os.Chtimes(broken, earlier, earlier))
	_, err := runner.ImportPending(t.Context(), s.DB, s.Labeler, runner.Bounds{})
	must(t, err)
	s.wantRun(Folder, Warning, shop.DamagedFile, "roto.xlsx")

	must(t, os.RemoveAll(folder))
	s.wantRun(Folder, Failed, shop.FileMissing, "")
}

func TestTheWebhooksTokenGoesOnlyToTanda(t *testing.T) {
	s := newScene(t)
	s.wantRun(Webhook, Skipped, "", "off")
	heard := make(chan string, 2)
	stranger := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { heard <- r.Header.Get("Authorization") }))
	defer stranger.Close()
	settings, err := webhook.TurnOn(t.Context(), s.DB, stranger.Listener.Addr().(*net.TCPAddr).Port, false)
	must(t, err)
	s.wantRun(Webhook, Failed, shop.Busy, "another program")
	if header := <-heard; strings.Contains(header, settings.Token) || len(heard) > 0 {
		t.Error("another program was sent the token")
	}

	stranger.Close()
	s.wantRun(Webhook, Failed, shop.NoNetwork, "nothing answers")

	listener, err := webhook.Listen(t.Context(), s.DB)
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error, 1)
	go func() { served <- listener.Serve(ctx) }()
	s.wantRun(Webhook, Passed, "", "accepts the password")
	stop()
	must(t, <-served)
}
