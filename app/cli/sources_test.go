package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASourceIsRenamedAndKeepsItsOrders(t *testing.T) {
	data, sheet := t.TempDir(), filepath.Join(t.TempDir(), "caja.csv")
	if err := os.WriteFile(sheet, []byte("Pedido,Fecha,Total\n1,2026-03-14,20\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ command, prints string }{
		{"sources|--json", `{"sources":[]}`},
		{"import|" + sheet, "caja.csv"},
		{"import|" + sheet + "|--source|Peñón", "caja.csv"},
		{"sources|rename|nada|Centro", "No source is called “nada”"},
		{"sources|rename|caja| ", "1 to 80 characters"},
		{"sources|rename|caja|" + strings.Repeat("x", 81), "1 to 80 characters"},
		{"sources|rename|caja|pe non", "under the name “Peñón”"},
		{"sources|rename|CAJA|Caja", "now called “Caja”"},
		{"sources|rename|Caja| La\nMatriz |--json", `{"source":"La Matriz"}`},
		{"sources", "La Matriz\nPeñón"},
		{"import|" + sheet + "|--source|La Matriz|--json", `"added":0`},
		{"sources|rename|La Matriz|Ana 55 1234 5678", "now called “Ana "},
		{"sources", "Ana "},
		{"status|--json", `"orders":2`},
	} {
		var out strings.Builder
		Run(append(strings.Split(step.command, "|"), "--lang", "en", "--data", data), strings.NewReader(""), &out, &out)
		if !strings.Contains(out.String(), step.prints) || strings.Contains(out.String(), "1234 5678") {
			t.Fatalf("%s printed %s", step.command, &out)
		}
	}
}
