package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestADoubtWarnsOrIfStrictFails(t *testing.T) {
	t.Chdir(t.TempDir())
	data := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile("v.csv", []byte("Pedido,Fecha,Total\nA1,2026-03-14,20\nA2,2026-03-15,30\nTotal,,900\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const warning = "In doubt: Your totals row says $900.00, but the sales under “Total” add up to $50.00."
	for _, step := range []struct {
		args          string
		status        int
		prints, warns string
	}{
		{"import v.csv --strict", 1, `"code":"in_doubt"`, warning},
		{"import v.csv --strict --dry-run", 1, `"code":"in_doubt"`, "--map total=HEADER"},
		{"status", 0, `"lines":0,`, ""},
		{"import v.csv --chunk-rows 1 --max-chunks 1", 0, `"doubts":[{"about":"total","message":"Your totals row`, warning},
		{"resume", 0, `"doubts":[{"about":"total",`, "unanswered doubt"},
	} {
		var out, warned strings.Builder
		status := cli.Run(append(strings.Fields(step.args), "--json", "--lang", "en", "--data", data), strings.NewReader(""), &out, &warned)
		if status != step.status || !strings.Contains(out.String(), step.prints) || !strings.Contains(warned.String(), step.warns) {
			t.Fatalf("tanda %s: status %d, and:\n%s%s", step.args, status, &out, &warned)
		}
	}
}
