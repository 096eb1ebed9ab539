package cli_test

import (
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestHandingOverFromTheCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	csv := "Pedido,Fecha,Canal,Total,Comentario\nA1,2026-02-13,web,22,llegó frío\nA2,2026-03-14,tienda,38,\n"
	if err := os.WriteFile("pedidos.csv", []byte(csv), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		args   string
		status int
		prints string
	}{
		{"report --out r.html --json", 1, `"code":"not_found"`},
		{"import pedidos.csv --json", 0, `"added":2`},
		{"export --format csv --lang en --search frio", 0, "Source,Problems,Precision\nA1,2026-02-13,"},
		{"export --out o.xlsx --from 2026-03-01 --channel TIENDA --json", 0, `"lines":1`},
		{"cells o.xlsx", 0, `"ref":"B2","type":"date","value":"2026-03-14"`},
		{"export --from 2026-02-30", 2, "YYYY-MM-DD"},
		{"export --from 2026-03-01 --to 2026-02-01", 2, "2026-03-01"},
		{"export --topic entregas", 2, "entrega, "},
		{"export --out data/tanda.db --json", 1, `"code":"refused"`},
		{"report --out r.html --json", 0, `"month":"2026-03"`},
		{"report --out r.html --month 2026-04 --lang en", 1, "no data in 2026-04"},
		{"report --out r.html --month febrero", 2, "YYYY-MM"},
		{"report", 2, "--out"},
		{"check --json", 0, `{"ok":true}`},
	} {
		var out strings.Builder
		if status := cli.Run(strings.Fields(step.args), strings.NewReader(""), &out, &out); status != step.status || !strings.Contains(out.String(), step.prints) {
			t.Errorf("tanda %s: status %d, want %d and %q in:\n%s", step.args, status, step.status, step.prints, &out)
		}
	}
}
