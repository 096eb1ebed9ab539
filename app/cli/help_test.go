package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"tanda/app/cli"
)

func help(t *testing.T, command string) string {
	t.Helper()
	var out strings.Builder
	if status := cli.Run(strings.Fields(command), strings.NewReader(""), &out, &out); status != 0 {
		t.Fatalf("%s: status %d: %s", command, status, &out)
	}
	return out.String()
}

func TestEveryCommandsHelpIsInBothLanguages(t *testing.T) {
	listed, unsaid := regexp.MustCompile(`(?m)^  ([a-z]+) +\p{Lu}\p{Ll}`), regexp.MustCompile(`help\.\w|<no value>`)
	pages := 0
	var read func(command string)
	read = func(command string) {
		pages++
		english, spanish := help(t, command+" --help --lang en"), help(t, command+" --help --lang es")
		if id := unsaid.FindString(english + spanish); id != "" {
			t.Errorf("the help of %q holds %q", command, id)
		}
		if command == " completion" { // its shells are described by cobra
			return
		}
		for line := range strings.Lines(spanish) {
			if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "  tanda") && strings.Contains(english, line) {
				t.Errorf("the help of %q says in both languages: %s", command, line)
			}
		}
		for _, below := range listed.FindAllStringSubmatch(english, -1) {
			read(command + " " + below[1])
		}
	}
	read("")
	if pages < 30 {
		t.Errorf("read only %d pages", pages)
	}
}

func TestHelpIsSpanishWhereverItIsAskedFor(t *testing.T) {
	t.Setenv("LC_ALL", "es_MX.UTF-8")
	for command, want := range map[string]string{
		"help import":         "tanda import ARCHIVO",
		"import -h":           "--map CAMPO=ENCABEZADO",
		"__complete imp":      "import\tImporta una hoja",
		"__complete undo --y": "--yes\tdeshace sin preguntar",
	} {
		if got := help(t, command); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", command, got, want)
		}
	}
}
