package cli_test

import (
	"os"
	"strings"
	"testing"

	"tanda/app/cli"
)

// said returns all that a command tells a person.
func said(command string) string {
	var out strings.Builder
	cli.Run(strings.Fields("--lang en "+command), strings.NewReader(""), &out, &out)
	return out.String()
}

func TestAReceiptSaysWhenNothingWasStored(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	must(t, os.WriteFile("pedidos.csv", []byte("Pedido,Fecha,Producto,Total\nA1,2026-03-13,Concha,veinte\n"), 0o600))
	if text := said("import pedidos.csv --map total=Total"); !strings.Contains(text, `No row of "pedidos.csv" was stored`) {
		t.Errorf("got %q", text)
	}
}

func TestALostDatabaseNamesTheCommandsThatMendIt(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	must(t, os.WriteFile("enero.csv", []byte(january), 0o600))
	printed(t, "import enero.csv")
	must(t, os.Remove("data/tanda.db"))
	if text := said("status"); !strings.Contains(text, "--start-over") {
		t.Errorf("got %q", text)
	}
}
