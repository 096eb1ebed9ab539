package schedule

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
)

const (
	awkward    = `Toña's "pan" 100% $HOME #1 a=b \% \\ ` + "`año`"
	herEntries = "# mis tareas \xf1\r\nMAILTO=\"\"\n\n0 3 * * *\tdate +\\%F  \n"
)

// crontab is the file behind the stand-in, which is the only program on the test's PATH.
type crontab struct {
	t    *testing.T
	path string
}

func standInCrontab(t *testing.T) crontab {
	t.Helper()
	standIns, err := filepath.Abs("testdata/bin")
	must(t, err)
	home := t.TempDir()
	t.Setenv("PATH", standIns)
	t.Setenv("HOME", home)
	t.Setenv(busVariable, "unix:path="+filepath.Join(home, "no-bus"))
	return crontab{t, filepath.Join(home, "crontab")}
}

func (c crontab) write(table string) { must(c.t, os.WriteFile(c.path, []byte(table), 0o600)) }

func (c crontab) read() string {
	table, err := os.ReadFile(c.path)
	must(c.t, err)
	return string(table)
}

func (c crontab) set(folder string, want bool) {
	c.t.Helper()
	must(c.t, Set(c.t.Context(), folder, want))
	if on, err := IsOn(c.t.Context(), folder); on != want || err != nil {
		c.t.Fatalf("on is %v (%v), want %v in:\n%s", on, err, want, c.read())
	}
}

func TestEachFolderHasOneLineAndHersAreLeftAlone(t *testing.T) {
	table := standInCrontab(t)
	table.write(herEntries)
	first, second, link := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(first, link))

	table.set(first, true)
	table.set(second, true)
	both := table.read()
	if added, kept := strings.CutPrefix(both, herEntries); !kept || strings.Count(added, "\n") != 2 {
		t.Fatalf("with two folders:\n%s", both)
	}
	table.set(link, true)
	if table.read() != both {
		t.Errorf("the same folder again:\n%s", table.read())
	}
	table.set(first, false)
	if on, err := IsOn(t.Context(), second); !on {
		t.Errorf("the other folder went off too (%v)", err)
	}
	table.set(second, false)
	table.set(second, false)
	if table.read() != herEntries {
		t.Errorf("left %q", table.read())
	}
}

func TestWhereTheLineGoes(t *testing.T) {
	j := job{program: "/new/tanda", folder: "/pan"}
	line, moved := cronLine(j), cronLine(job{program: "/old/tanda", folder: "/pan"})
	for name, c := range map[string]struct{ table, want string }{
		"after an unended line":  {"@daily date", "@daily date\n" + line},
		"over a moved program's": {moved + herEntries + moved, line + herEntries},
		"after one commented":    {"#" + moved, "#" + moved + line},
	} {
		if got := withLine(c.table, j, line); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFailureChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		variable, value, folder string
		want                    shop.Code
	}{
		"unreadable": {"CRONTAB_FAILS", "-l", "/pan", shop.SchedulerFailed},
		"unwritable": {"CRONTAB_FAILS", "-", "/pan", shop.SchedulerFailed},
		"no cron":    {"PATH", t.TempDir(), "/pan", shop.NoScheduler},
		"line break": {"CRONTAB_FAILS", "", "/pan\ndulce", shop.Refused},
	} {
		t.Run(name, func(t *testing.T) {
			table := standInCrontab(t)
			table.write(herEntries)
			t.Setenv(c.variable, c.value)
			if err := Set(t.Context(), c.folder, true); shop.CodeOf(err) != c.want || table.read() != herEntries {
				t.Errorf("got %v, want %s, and left %q", err, c.want, table.read())
			}
		})
	}
}

// runAsCron runs a line as crontab(5) says: by /bin/sh, in a bare environment, and only up to its first
// unescaped %. The backslash is dropped before the characters in unescaped, which differ among crons.
func runAsCron(t *testing.T, line, unescaped string, env ...string) {
	t.Helper()
	written, everyFive := strings.CutPrefix(line, "*/5 * * * * ")
	if !everyFive {
		t.Fatalf("not every five minutes: %s", line)
	}
	beforePercent := regexp.MustCompile(`^(\\.|[^%\n])*`).FindString(written)
	command := regexp.MustCompile(`\\.`).ReplaceAllStringFunc(beforePercent, func(pair string) string {
		if strings.Contains(unescaped, pair[1:]) {
			return pair[1:]
		}
		return pair
	})
	shell := exec.CommandContext(t.Context(), "/bin/sh", "-c", command)
	shell.Dir = os.Getenv("HOME")
	shell.Env = append([]string{"HOME=" + shell.Dir, "LOGNAME=owner", "SHELL=/bin/sh", "PATH=/usr/bin:/bin"}, env...)
	if output, err := shell.CombinedOutput(); err != nil || len(output) > 0 {
		t.Fatalf("%s: %v, and cron would mail %q", command, err, output)
	}
}

func TestEveryCronPassesTheFolderAndTheBusUnchanged(t *testing.T) {
	crontab := standInCrontab(t)
	j := job{program: filepath.Join(t.TempDir(), awkward), folder: "/" + awkward + `\`, bus: "unix:path=/pan%20dulce/bus"}
	script := "#!/bin/sh\nprintf '%s|' \"$" + busVariable + "\" \"$@\" >\"$HOME/crontab\"\n"
	must(t, os.WriteFile(j.program, []byte(script), 0o700))
	for _, unescaped := range []string{`%`, `%\`, ``} {
		crontab.write("")
		runAsCron(t, cronLine(j), unescaped)
		if want := j.bus + "|tick|--scheduled|--data|" + j.folder + "|"; crontab.read() != want {
			t.Errorf("unescaping %q:\ngot  %s\nwant %s", unescaped, crontab.read(), want)
		}
	}
}

func TestTheCronLineFinishesAPausedImport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), awkward)
	program := filepath.Join(folder, "tanda")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "tanda").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	table := standInCrontab(t)
	claudetest.Start(t)
	claude := "ANTHROPIC_BASE_URL=" + os.Getenv("ANTHROPIC_BASE_URL")
	expect := func(want, args string) {
		t.Helper()
		command := exec.CommandContext(t.Context(), program, strings.Fields(args+" --json --data datos")...)
		command.Dir, command.Env = folder, append(os.Environ(), "ANTHROPIC_API_KEY=")
		if output, _ := command.CombinedOutput(); !strings.Contains(string(output), want) {
			t.Fatalf("tanda %s: want %s in %s", args, want, output)
		}
	}
	orders := "Pedido,Fecha,Total\nA1,2026-03-14,22\nA2,2026-03-15,38\nA3,2026-03-16,40\n"
	must(t, os.WriteFile(filepath.Join(folder, "pedidos.csv"), []byte(orders), 0o600))

	expect(`"state":"paused"`, "import pedidos.csv --chunk-rows 1 --max-chunks 1")
	expect(`"on":false`, "schedule")
	expect(`"code":"usage"`, "schedule maybe")
	expect(`"on":true`, "schedule on")
	runAsCron(t, table.read(), `%\`, claude)
	expect(`"orders":3,`, "status")
	expect(`"code":"not_found"`, "resume")
	expect(`"on":false`, "schedule off")
}
