//go:build realwindow && linux

package window_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/sample"
)

func TestTheKeyOutlastsARestartInGnomeKeyring(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	claude := claudetest.New()
	t.Cleanup(claude.Close)
	s.env = append(s.env, "ANTHROPIC_BASE_URL="+claude.URL)
	s.startBus()
	s.run(s.tanda(), "import", s.writeSheet("pedidos.csv", sample.Bakery{Rows: 40}))

	keyring := s.startKeyring(unlocked)
	if source := s.keySourceAfter("key/save", `{"key": "`+claudetest.Key+`"}`); source != "keychain" {
		t.Fatalf("the key went to %q", source)
	}
	s.stopKeyring(keyring)
	s.expectInNoFile(claudetest.Key)

	keyring = s.startKeyring(unlocked)
	s.run(s.tanda(), "classify", "--yes", "--wait", "--poll", "10ms")
	if now := s.status(); now.Labelled == 0 {
		t.Errorf("nothing was labelled with the saved key: %+v", now)
	}

	s.stopKeyring(keyring)
	keyring = s.startKeyring(locked)
	s.start(s.command("/usr/libexec/gcr-prompter"))
	s.waitForService("org.gnome.keyring.SystemPrompter", true)
	var tick struct {
		KeyReached bool `json:"key_reached"`
	}
	if err := json.Unmarshal(s.run("timeout", "--signal=KILL", "100", s.tanda(), "tick", "--json"), &tick); err != nil || tick.KeyReached {
		t.Errorf("a tick with nobody there to unlock the keyring: %+v, %v", tick, err)
	}

	s.stopKeyring(keyring)
	keyring = s.startKeyring(unlocked)
	s.keySourceAfter("key/remove", "{}")
	s.stopKeyring(keyring)
	s.startKeyring(unlocked)
	if source := s.keySourceAfter("key/status", "{}"); source != "none" {
		t.Errorf("the removed key is back, from %q", source)
	}
}

const (
	unlocked = "--unlock" // as by logging in with a password
	locked   = "--replace"

	secretService = "org.freedesktop.secrets"
)

func (s *screen) startKeyring(how string) *exec.Cmd {
	s.t.Helper()
	daemon := s.command("gnome-keyring-daemon", "--foreground", "--components=secrets", how)
	daemon.Stdin = strings.NewReader("her password")
	s.start(daemon)
	s.waitForService(secretService, true)
	return daemon
}

func (s *screen) stopKeyring(daemon *exec.Cmd) {
	s.t.Helper()
	if err := daemon.Process.Kill(); err != nil {
		s.t.Fatal(err)
	}
	s.waitForService(secretService, false)
}

func (s *screen) waitForService(name string, present bool) {
	s.t.Helper()
	s.waitFor(name+" to come or go", func() bool {
		names := s.run("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
		return bytes.Contains(names, []byte(name)) == present
	})
}

// keySourceAfter starts the program, makes one call of the Settings screen, and kills it.
func (s *screen) keySourceAfter(route, request string) string {
	s.t.Helper()
	must := func(err error) {
		s.t.Helper()
		if err != nil {
			s.t.Fatal(err)
		}
	}
	server := s.command(s.tanda(), "serve", "--json")
	announced, err := server.StdoutPipe()
	must(err)
	s.start(server)
	var said struct{ URL, Source string }
	must(json.NewDecoder(announced).Decode(&said))

	jar, err := cookiejar.New(nil)
	must(err)
	browser := http.Client{Jar: jar}
	page, err := browser.Get(said.URL)
	must(err)
	must(page.Body.Close())
	reply, err := browser.Post(page.Request.URL.JoinPath("api", route).String(), "application/json", strings.NewReader(request))
	must(err)
	defer reply.Body.Close()
	must(json.NewDecoder(reply.Body).Decode(&said))
	must(server.Process.Kill())
	return said.Source
}

func (s *screen) expectInNoFile(secret string) {
	s.t.Helper()
	err := filepath.WalkDir(s.home, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(path)
		if bytes.Contains(content, []byte(secret)) {
			s.t.Errorf("%s holds the key", path)
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
}
