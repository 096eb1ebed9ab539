//go:build realwindow && linux

// These tests drive the built program, named by TANDA_BINARY, as its owner would. build/test runs them.
package window_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/sample"
)

const anyScreen = " · Tanda" // the page has drawn a screen, and titled the window after it

func TestADroppedFileSurvivesAKill(t *testing.T) {
	s := newScreen(t)
	bakery := sample.Bakery{Rows: 500_000} // seconds of writing, for the kill to fall in
	path := s.writeSheet("pedidos de dos años.csv", bakery)

	first := s.launch()
	s.drag(path)
	s.focus(filepath.Base(path))
	s.pressEnterUntil("the first rows", func(now status) bool { return now.Lines > 0 })
	if err := first.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	s.waitFor("the window to vanish", func() bool { return s.window(anyScreen) == "" })
	killed := s.status()
	if killed.Unfinished != 1 || killed.Lines >= bakery.Rows {
		t.Fatalf("the kill missed the import: %+v", killed)
	}

	s.launch()
	s.pressEnterUntil("Reanudar to add rows", func(now status) bool { return now.Lines > killed.Lines })
	s.expectEveryRowOnce(bakery)
}

func TestAFileOnTheCommandLine(t *testing.T) {
	s := newScreen(t)
	bakery := sample.Bakery{Rows: 300}

	app := s.launch(s.writeSheet("pedidos.csv", bakery))
	s.pressEnterUntil("the rows", func(now status) bool { return now.Lines > 0 })
	s.expectEveryRowOnce(bakery)

	s.run("wmctrl", "-ic", s.focus(anyScreen))
	if err := app.Wait(); err != nil {
		t.Errorf("closing the window: %v", err)
	}
}

func TestLaterLaunchesHandTheirFilesToTheOpenWindowWhichOffersEach(t *testing.T) {
	s := newScreen(t)
	s.startBus()
	s.launch()

	for i, name := range []string{"1 enero.csv", "2 febrero.csv"} {
		sheet := fmt.Appendf(nil, "Pedido,Fecha,Producto,Total\nA%[1]d,2026-0%[1]d-15,Concha,20\n", i+1)
		if err := os.WriteFile(filepath.Join(s.home, name), sheet, 0o600); err != nil {
			t.Fatal(err)
		}
		later := s.start(s.command(s.tanda(), "--lang", "es", name))
		ended := make(chan error, 1)
		go func() { _, err := later.Process.Wait(); ended <- err }()
		s.waitFor("the later launch to end", func() bool { return len(ended) > 0 })
	}

	s.focus("enero.csv · archivo 1 de 2")
	s.pressEnterUntil("both files", func(now status) bool { return now.Lines == 2 })
	s.run(s.tanda(), "check")
}

type status struct {
	Lines      int `json:"lines"`
	Unfinished int `json:"unfinished_imports"`
	InFlight   int `json:"in_flight"`
	Labelled   int `json:"labelled"`
}

func (s *screen) tanda() string {
	path := os.Getenv("TANDA_BINARY")
	if path == "" {
		s.t.Fatal("TANDA_BINARY must name a build with the window")
	}
	return path
}

func (s *screen) launch(args ...string) *exec.Cmd {
	s.t.Helper()
	app := s.start(s.command(s.tanda(), args...))
	s.focus(anyScreen)
	return app
}

func (s *screen) status() (now status) {
	s.t.Helper()
	if err := json.Unmarshal(s.run(s.tanda(), "status", "--json"), &now); err != nil {
		s.t.Fatal(err)
	}
	return now
}

// pressEnterUntil does the screen's main action, which takes the focus once it is ready.
func (s *screen) pressEnterUntil(what string, reached func(status) bool) {
	s.t.Helper()
	s.waitFor(what, func() bool { s.press("Return"); return reached(s.status()) })
}

func (s *screen) writeSheet(name string, bakery sample.Bakery) string {
	s.t.Helper()
	var sheet bytes.Buffer
	path := filepath.Join(s.home, name)
	if err := errors.Join(bakery.WriteCSV(&sheet), os.WriteFile(path, sheet.Bytes(), 0o600)); err != nil {
		s.t.Fatal(err)
	}
	return path
}

func (s *screen) expectEveryRowOnce(bakery sample.Bakery) {
	s.t.Helper()
	s.waitFor("the import to end", func() bool { return s.status().Unfinished == 0 })
	missing := map[string]int64{}
	for order := range bakery.Orders() {
		missing[order.ID] = order.TotalCents
	}
	for line := range strings.Lines(string(s.run(s.tanda(), "export", "--format", "jsonl"))) {
		var stored struct {
			ID    string `json:"order_id"`
			Total int64  `json:"total_cents"`
		}
		if err := json.Unmarshal([]byte(line), &stored); err != nil {
			s.t.Fatal(err)
		}
		if total, expected := missing[stored.ID]; !expected || total != stored.Total {
			s.t.Fatalf("stored twice, or not as in the sheet: %s", line)
		}
		delete(missing, stored.ID)
	}
	if len(missing) > 0 {
		s.t.Errorf("%d of %d rows were lost", len(missing), bakery.Rows)
	}
	s.run(s.tanda(), "check")
}
