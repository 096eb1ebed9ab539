//go:build realwindow && linux

package window_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/sample"
)

func TestTheMainJobReachesNothingButClaude(t *testing.T) {
	s := newScreen(t)
	claude := claudetest.Start(t)
	s.env = append(s.env, "ANTHROPIC_BASE_URL="+claude.URL, "ANTHROPIC_API_KEY="+claudetest.Key)
	bakery := sample.Bakery{Rows: 120}
	trace := filepath.Join(s.home, "trace")
	app := s.start(s.command("strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto", "--output", trace,
		s.tanda(), s.writeSheet("pedidos.csv", bakery)))

	s.focus("pedidos.csv")
	s.pressEnterUntil("the rows", func(now status) bool { return now.Lines > 0 })
	s.expectEveryRowOnce(bakery)
	s.run("xdotool", "mousemove", "--window", s.focus(anyScreen), "90", "140", "click", "1") // Clasificar
	s.focus("lo que cuesta")
	if reached := addressesIn(t, trace); len(reached) > 0 {
		t.Errorf("before her consent it reached %v", reached)
	}

	s.waitFor("her consent", func() bool {
		s.run("xdotool", "key", "--delay", "1000", "Return", "Tab", "Return")
		now := s.status()
		return now.InFlight+now.Labelled > 0
	})
	s.run("wmctrl", "-ic", s.focus(anyScreen))
	if err := app.Wait(); err != nil {
		t.Errorf("closing the window: %v", err)
	}
	if reached := addressesIn(t, trace); !slices.Equal(reached, []string{strings.TrimPrefix(claude.URL, "http://")}) {
		t.Errorf("it reached %v, and Claude is at %s", reached, claude.URL)
	}

	s.launch()
	s.waitFor("the labels", func() bool { return s.status().Labelled == len(claude.Bill()) })
	for text, times := range claude.Bill() {
		if times != 1 {
			t.Errorf("%q was paid for %d times", text, times)
		}
	}
}

var internetAddress = regexp.MustCompile(`AF_INET6?, sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"`)

// addressesIn lists each host and port that the traced processes, WebKit's among them, have called.
func addressesIn(t *testing.T, trace string) (addresses []string) {
	t.Helper()
	calls, err := os.ReadFile(trace)
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range internetAddress.FindAllStringSubmatch(string(calls), -1) {
		addresses = append(addresses, call[2]+":"+call[1])
	}
	slices.Sort(addresses)
	return slices.Compact(addresses)
}
