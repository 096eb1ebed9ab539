package kills_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
)

const root = "../../.."

// build compiles the program as it ships for the command line, unless TANDA_BINARY names it.
func build(t *testing.T) string {
	if program := os.Getenv("TANDA_BINARY"); program != "" {
		return program
	}
	// Listing the sources tells go test that its cached result depends on them.
	for _, sources := range []string{"app", "backend"} {
		must(t, filepath.WalkDir(filepath.Join(root, sources), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	program := filepath.Join(t.TempDir(), "tanda.exe") // Windows needs the extension
	compile := exec.Command("go", "build", "-o", program, root)
	compile.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// shop is the program with a computer and a service to itself.
type shop struct {
	t       *testing.T
	program string
	home    string // holds the data folder and the temporary files
	service *claudetest.Fake
	google  string   // the address of its fake
	excuse  string   // a command that fails and prints this has done right
	story   []string // what has been run, to explain a failure
}

func newShop(t *testing.T, program string) *shop {
	s := &shop{t: t, program: program, home: t.TempDir(), service: claudetest.New(), google: "http://127.0.0.1:0"}
	t.Cleanup(s.close)
	return s
}

// copy has the same files and a new service.
func (s *shop) copy() *shop {
	twin := newShop(s.t, s.program)
	twin.story, twin.google, twin.excuse = slices.Clone(s.story), s.google, s.excuse
	s.must(os.CopyFS(twin.home, os.DirFS(s.home)))
	return twin
}

// close may come before the test's end, so that a soak does not pile up folders and ports.
func (s *shop) close() {
	s.service.Close()
	s.must(os.RemoveAll(s.home))
}

func (s *shop) data() string { return filepath.Join(s.home, "data") }

func (s *shop) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("%s\nafter:\n%s", fmt.Sprintf(format, args...), strings.Join(s.story, "\n"))
}

func (s *shop) must(err error) {
	s.t.Helper()
	if err != nil {
		s.fail("%v", err)
	}
}

func (s *shop) command(args ...string) *exec.Cmd {
	command := exec.Command(s.program, args...)
	command.Env = []string{
		"TANDA_DATA=" + s.data(), "HOME=" + s.home, "TMPDIR=" + s.home, "TMP=" + s.home, "LANG=en_US",
		"ANTHROPIC_BASE_URL=" + s.service.URL, "ANTHROPIC_API_KEY=" + claudetest.Key, "TANDA_GOOGLE_URL=" + s.google,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(s.home, "no-desktop"),
	}
	return command
}

// do runs a command that must succeed, and returns its JSON.
func (s *shop) do(args ...string) []byte {
	s.t.Helper()
	s.story = append(s.story, strings.Join(args, " "))
	output, err := s.command(slices.Concat(args, []string{"--json"})...).Output()
	if err != nil && !s.excuses(output) {
		s.fail("%v: %s", err, output)
	}
	return output
}

// kill reports whether the signal ended the command. One that ended first must have succeeded.
func (s *shop) kill(moment time.Duration, args ...string) (hit bool) {
	var output bytes.Buffer
	command := s.command(args...)
	command.Stdout, command.Stderr = &output, &output
	s.must(command.Start())
	timer := time.AfterFunc(moment, func() { _ = kill(command.Process) }) // fails only if it has ended
	err := command.Wait()
	timer.Stop()
	hit = wasKilled(command.ProcessState)
	s.story = append(s.story, fmt.Sprintf("%s (killed at %v: %t)", strings.Join(args, " "), moment, hit))
	if err != nil && !hit && !s.excuses(output.Bytes()) {
		s.fail("%v: %s", err, &output)
	}
	return hit
}

func (s *shop) excuses(output []byte) bool {
	return s.excuse != "" && bytes.Contains(output, []byte(s.excuse))
}

func decode[T any](s *shop, text []byte) (value T) {
	s.t.Helper()
	s.must(json.Unmarshal(text, &value))
	return value
}
