//go:build windows && wine

// Package windowstest_test runs the console program, which TANDA_BINARY names, as it ships for Windows.
// It changes the registry, the credentials and the tasks of the system, so only build/test-windows runs it, under Wine.
package windowstest_test

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/sample"
)

// laptop is a user's profile, with a name as awkward as Windows allows.
type laptop struct {
	t       *testing.T
	home    string
	service *claudetest.Fake
}

func newLaptop(t *testing.T) laptop {
	l := laptop{t: t, home: filepath.Join(t.TempDir(), "Toña's pan & café #1 100%"), service: claudetest.Start(t)}
	l.must(os.Mkdir(l.home, 0o700))
	t.Setenv("APPDATA", l.home)
	t.Setenv("TANDA_DATA", "")
	return l
}

func (l laptop) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l laptop) path(name string) string { return filepath.Join(l.home, name) }

func (l laptop) save(name string, write func(io.Writer) error) string {
	file, err := os.Create(l.path(name))
	l.must(err)
	l.must(write(file))
	l.must(file.Close())
	return name
}

var bakery = sample.Bakery{Rows: 300, Seed: 1}

// reply has the fields that these tests read, of any command.
type reply struct {
	State                         string
	Orders, Added, Labelled, Rows int
	On                            bool
	Alerts                        int
	Problems                      []struct{ Key string }
	Error                         struct{ Code, Message string }
}

// try runs a command in her home folder.
func (l laptop) try(args ...string) (r reply) {
	l.t.Helper()
	command := exec.CommandContext(l.t.Context(), os.Getenv("TANDA_BINARY"), append(args, "--json", "--lang", "en")...)
	var progress strings.Builder
	command.Dir, command.Stderr = l.home, &progress
	output, err := command.Output()
	if json.Unmarshal(output, &r) != nil || (err != nil) != (r.Error.Code != "") {
		l.t.Fatalf("tanda %s: %v\n%s\n%s", args, err, output, &progress)
	}
	return r
}

// do is try, for a command that must succeed.
func (l laptop) do(args ...string) reply {
	l.t.Helper()
	r := l.try(args...)
	if r.Error.Code != "" {
		l.t.Fatalf("tanda %s: %+v", args, r.Error)
	}
	return r
}
