//go:build realwindow && linux

package window_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWithNoDisplayItPointsToTheBrowser(t *testing.T) {
	for _, display := range []string{"", "none"} {
		home := t.TempDir()
		s := &screen{t: t, env: []string{"HOME=" + home, "NO_AT_BRIDGE=1", "DISPLAY=" + display}}
		command := s.command(s.tanda())
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != 1 || !bytes.Contains(output, []byte("tanda serve")) {
			t.Errorf("DISPLAY=%s: %v\n%s", display, command.ProcessState, output)
		}
		if logged, err := os.ReadFile(filepath.Join(home, ".config/Tanda/tanda.log")); !bytes.Contains(logged, []byte("no_display")) {
			t.Errorf("DISPLAY=%s: the log holds %q (%v)", display, logged, err)
		}
	}
}

func TestAFailureAtTheStartShowsAMessageBox(t *testing.T) {
	s := newScreen(t)
	app := s.start(s.command(s.tanda(), filepath.Join(s.home, "moved.xlsx")))
	s.focus("Tanda")
	s.waitFor("the box to close", func() bool { s.press("Return"); return s.window("Tanda") == "" })
	if _ = app.Wait(); app.ProcessState.ExitCode() != 2 {
		t.Errorf("after the box: %v", app.ProcessState)
	}

	// A script's mistake waits for nobody.
	typo := s.command("timeout", "60", s.tanda(), "imprt")
	if output, _ := typo.CombinedOutput(); typo.ProcessState.ExitCode() != 2 {
		t.Errorf("a mistyped command: %v\n%s", typo.ProcessState, output)
	}
}

func TestTheWindowFitsASmallScreen(t *testing.T) {
	const width, height, taskBar = 1093, 614, 48 // 1366×768 at 125%
	s := newScreenOf(t, width, height, taskBar)
	s.launch()
	id := s.focus(anyScreen)

	s.waitFor("the window to fill the work area", func() bool {
		across, down := s.sizeOf(id)
		return across == width && down >= 540 && down <= height-taskBar
	})
	s.run("wmctrl", "-ir", id, "-b", "remove,maximized_vert,maximized_horz")
	s.waitFor("the restored window to fit", func() bool {
		across, down := s.sizeOf(id)
		return across < width && down < height-taskBar
	})
}

func (s *screen) sizeOf(id string) (width, height int) {
	s.t.Helper()
	_, size, _ := strings.Cut(string(s.run("xdotool", "getwindowgeometry", id)), "Geometry: ")
	if _, err := fmt.Sscanf(size, "%dx%d", &width, &height); err != nil {
		s.t.Fatal(err)
	}
	return width, height
}
