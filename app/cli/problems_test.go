package cli_test

import (
	"os"
	"testing"
)

func TestProblemsCountMentionsAndExportKeepsToTheMainLabel(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	must(t, os.WriteFile("pedidos.csv", []byte(`Pedido,Fecha,Total,Comentario
A1,2026-03-13,20,Muy caro
A2,2026-03-14,20,"El pan está delicioso, riquísimo y muy fresco. Algo caro."
`), 0o600))
	printed(t, "import pedidos.csv")
	printed(t, "classify --local")
	printed(t, "label --order A2 --topic producto --tone positivo")

	first := printed(t, "problems --topic precio")[0]["problems"].([]any)[0].(map[string]any)
	if first["key"] != "caro" || first["comments"] != 2.0 {
		t.Errorf("the first problem is %v", first)
	}
	if lines := printed(t, "export --json=false --topic precio"); len(lines) != 1 || lines[0]["order_id"] != "A1" {
		t.Errorf("by topic: %v", lines)
	}
	if lines := printed(t, "export --json=false --problem caro"); len(lines) != 2 {
		t.Errorf("by problem: %v", lines)
	}
}
