package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestImportingFromTheCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", filepath.Join(t.TempDir(), "data"))
	csv := "Pedido,Fecha,Lana,Comentario\nA1,03/04/2026,22,al 55 0000 4817\nA2,05/04/2026,38,\nA3,ayer,1,\nTotal,,60,\n"
	if err := os.WriteFile("pedidos.csv", []byte(csv), 0o600); err != nil {
		t.Fatal(err)
	}
	const mapped = "import pedidos.csv --map total=Lana --date-order dmy "
	for _, step := range []struct {
		args   string
		status int
		prints string
	}{
		{"status --json", 0, `"orders":0,`},
		{"--json import pedidos.csv", 1, `"code":"ambiguous_dates"`},
		{"import pedidos.csv --lang en", 1, `"03/04/2026" (row 2)`},
		{"import pedidos.csv --dry-run --lang en", 1, "use --date-order dmy or mdy."},
		{"import falta.csv --json", 1, `"code":"file_missing"`},
		{"import pedidos.csv --map colour=Lana --json", 2, `"code":"usage"`},
		{"import pedidos.csv --chunk-rows 0", 2, "--chunk-rows"},
		{mapped + "--dry-run --json", 0, `"added":2,`},
		{mapped + "--chunk-rows 1 --max-chunks 1 --json", 0, `{"state":"paused","rows":1,`},
		{"status --lang es", 0, "«pedidos.csv», 1 de 4 filas"},
		{"resume --lang en", 0, "add up to $60.00; your totals row says $60.00.\n  row 4: \"ayer\" is not a date"},
		{"resume --json", 1, `"code":"not_found"`},
		{"export --format jsonl", 0, `"comment":"al [teléfono]"`},
		{"check --json", 0, `{"ok":true}`},
	} {
		var out strings.Builder
		if status := cli.Run(strings.Fields(step.args), strings.NewReader(""), &out, &out); status != step.status || !strings.Contains(out.String(), step.prints) {
			t.Fatalf("tanda %s: status %d, want %d and %q in:\n%s", step.args, status, step.status, step.prints, &out)
		}
	}
}
