package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestAWordThatIsNoCommandOrFileIsWrongUsage(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	for _, args := range [][]string{{"nosuchcommand"}, {"imprt", "window_test.go"}, {t.TempDir()}, {"serve", "--port", "70000"}} {
		var out, problems strings.Builder
		status := cli.Run(append(args, "--json", "--data", data), nil, &out, &problems)
		if status != 2 || !strings.Contains(out.String(), `"code":"usage"`) {
			t.Errorf("%q: status %d, printed %s%s", args, status, &out, &problems)
		}
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("wrong usage made a data folder")
	}
}

func TestTheVersionIsPrintedInEitherForm(t *testing.T) {
	for args, want := range map[string]string{"--version": "tanda version dev\n", "--version --json": `{"version":"dev"}` + "\n"} {
		var out strings.Builder
		if status := cli.Run(strings.Fields(args), nil, &out, &out); status != 0 || out.String() != want {
			t.Errorf("tanda %s: status %d, printed %q", args, status, &out)
		}
	}
}

func TestAClickOnANotificationAsksForTheWindow(t *testing.T) {
	t.Setenv("TANDA_DATA", t.TempDir())
	outcome := func(args ...string) (int, string) {
		var out strings.Builder
		return cli.Run(append([]string{}, args...), nil, &out, &out), out.String()
	}
	wantStatus, want := outcome() // this build has no window, and says so
	for _, args := range [][]string{{"-Embedding"}, {"%1", "-Embedding"}} {
		if status, printed := outcome(args...); status != wantStatus || printed != want {
			t.Errorf("%q: status %d, printed %s", args, status, printed)
		}
	}
}
