//go:build realwindow && linux

package window_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// screen is a desktop of one test's own: a display, a window manager and a home folder.
type screen struct {
	t    *testing.T
	home string
	env  []string
}

func newScreen(t *testing.T) *screen {
	t.Helper()
	return newScreenOf(t, 1440, 900, 0)
}

// newScreenOf has a task bar of that height at its foot.
func newScreenOf(t *testing.T, width, height, taskBar int) *screen {
	t.Helper()
	home := t.TempDir()
	s := &screen{t: t, home: home, env: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "bus"), // none until startBus, and so no keychain
	}}
	server := s.command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-nolisten", "tcp", "-noreset")
	announced, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	s.start(server)
	display, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	s.env = append(s.env, "DISPLAY=:"+strings.TrimSpace(display))
	config := fmt.Appendf(nil, `<openbox_config xmlns="http://openbox.org/3.4/rc"><margins><bottom>%d</bottom></margins></openbox_config>`, taskBar)
	if err := os.WriteFile(filepath.Join(home, "rc.xml"), config, 0o600); err != nil {
		t.Fatal(err)
	}
	s.start(s.command("openbox", "--config-file", "rc.xml"))
	s.waitFor("the window manager", func() bool { return s.command("wmctrl", "-m").Run() == nil })
	return s
}

func (s *screen) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env, command.Dir = s.env, s.home
	return command
}

// start runs a program until the test ends. Its process group takes WebKit's helpers with it.
func (s *screen) start(command *exec.Cmd) *exec.Cmd {
	s.t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM) // it may have ended
		stuck := time.AfterFunc(5*time.Second, func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) })
		_ = command.Wait()
		stuck.Stop()
	})
	return command
}

func (s *screen) run(program string, args ...string) []byte {
	s.t.Helper()
	var complaints strings.Builder
	command := s.command(program, args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		s.t.Fatalf("%s %q: %v\n%s%s", program, args, err, output, complaints.String())
	}
	return output
}

// waitFor polls, since other processes give no signal.
func (s *screen) waitFor(what string, happened func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s; the windows are:\n%s", what, s.run("wmctrl", "-l"))
		}
	}
}

// window returns the id of the window with that text in its title, or "".
func (s *screen) window(title string) string {
	list, _ := s.command("wmctrl", "-l").Output() // it fails while there are none
	for line := range strings.Lines(string(list)) {
		if strings.Contains(line, title) {
			return strings.Fields(line)[0]
		}
	}
	return ""
}

// focus waits for a window and gives it the keyboard.
func (s *screen) focus(title string) (id string) {
	s.t.Helper()
	s.waitFor("a window titled "+title, func() bool { id = s.window(title); return id != "" })
	s.run("xdotool", "windowactivate", "--sync", id)
	return id
}

func (s *screen) press(keys ...string) {
	s.t.Helper()
	s.run("xdotool", append([]string{"key"}, keys...)...)
}

// startBus gives the desktop a session bus, on which no service can be started: it has no keychain either.
func (s *screen) startBus() {
	s.t.Helper()
	socket, config := filepath.Join(s.home, "bus"), filepath.Join(s.home, "bus.conf")
	const allowAll = `<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>`
	if err := os.WriteFile(config, []byte("<busconfig><listen>unix:path="+socket+"</listen>"+allowAll+"</busconfig>"), 0o600); err != nil {
		s.t.Fatal(err)
	}
	s.start(s.command("dbus-daemon", "--nofork", "--config-file", config))
	s.waitFor("the bus", func() bool { _, err := os.Stat(socket); return err == nil })
}

// drag carries a file from another program to the middle of the screen, and lets go.
func (s *screen) drag(path string) {
	s.t.Helper()
	program := filepath.Join(s.home, "dragsource")
	gtk := strings.Fields(string(s.run("pkg-config", "--cflags", "--libs", "gtk+-3.0")))
	source, _ := filepath.Abs("testdata/dragsource.c") // or gcc says that it is missing
	s.run("gcc", append([]string{"-o", program, source}, gtk...)...)
	s.start(s.command(program, path))
	s.run("xdotool", "mousemove", "--window", s.focus("drag source"), "40", "40", "sleep", "0.3", "mousedown", "1")
	for step := 1; step <= 12; step++ { // at a hand's pace: the two programs agree on the drop along the way
		s.run("xdotool", "sleep", "0.15", "mousemove", strconv.Itoa(50+step*55), strconv.Itoa(60+step*32))
	}
	s.run("xdotool", "sleep", "0.15", "mouseup", "1")
}
