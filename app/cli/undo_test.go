package cli_test

import (
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestUndoSaysWhatItWouldDoAndNeedsConsent(t *testing.T) {
	t.Setenv("TANDA_DATA", t.TempDir())
	t.Chdir(t.TempDir())
	const sheet = "Pedido,Fecha,Total\nA1,2026-03-13,20\nA1,2026-03-13,20\nA2,2026-03-14,30\n"
	if err := os.WriteFile("marzo.csv", []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		args   string
		status int
		want   string
	}{
		{"undo --yes --json", 1, "not_found"},
		{"import marzo.csv --rows orders", 0, "imported"},
		{"undo", 1, `"marzo.csv". Rows that go: 2;`},
		{"undo --json", 1, "consent_needed"},
		{"status", 0, "Alert: "},
		{"undo --yes --json", 0, `"removed":2`},
		{"status --json", 0, `"alerts":0`},
		{"import marzo.csv --json", 0, `"added":2`},
		{"undo --yes", 0, "can be imported again"},
	} {
		var out strings.Builder
		status := cli.Run(strings.Fields(step.args+" --lang en"), strings.NewReader(""), &out, &out)
		if status != step.status || !strings.Contains(out.String(), step.want) {
			t.Fatalf("%s: status %d, printed %s; want %+v", step.args, status, &out, step)
		}
	}
}
