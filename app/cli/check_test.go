package cli_test

import (
	"database/sql"
	"errors"
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestTheCheckCommandNamesWhatIsBroken(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	if err := os.WriteFile("pedidos.csv", []byte("Pedido,Fecha,Total\nA1,2026-02-13,22\nA2,2026-03-14,38\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	want := func(args string, status int, prints string) {
		t.Helper()
		var out strings.Builder
		if got := cli.Run(strings.Fields(args), strings.NewReader(""), &out, &out); got != status || !strings.Contains(out.String(), prints) {
			t.Errorf("tanda %s: status %d, want %d and %q in:\n%s", args, got, status, prints, &out)
		}
	}
	want("import pedidos.csv --json", 0, `"added":2`)
	want("check --lang en", 0, "The data is in order.")

	raw, err := sql.Open("sqlite", "data/tanda.db")
	if err != nil {
		t.Fatal(err)
	}
	_, err = raw.ExecContext(t.Context(), "UPDATE lines SET total_cents = 1")
	if err := errors.Join(err, raw.Close()); err != nil {
		t.Fatal(err)
	}
	want("check --lang en", 1, "amounts (2): Some totals do not follow from their amounts.")
	want("check --json", 1, `"code":"check_failed"`)
}
