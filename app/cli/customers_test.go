package cli_test

import (
	"os"
	"testing"
)

func TestLapsedCustomersAreListedByTheirLastOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TANDA_DATA", "data")
	must(t, os.WriteFile("pedidos.csv", []byte(`Pedido,Fecha,Total,Teléfono,Comentario
A1,2025-03-13,70,55 1000 0001,
A2,2025-03-20,70,55 1000 0001,
A3,2025-03-27,70,55 1000 0001,
A4,2025-04-03,70,55 1000 0001,Llegó tarde y frío
A5,2025-06-20,70,55 1000 0002,
`), 0o600))
	printed(t, "import pedidos.csv")
	if before := printed(t, "customers")[0]; before["unlabelled"] != 1.0 {
		t.Errorf("with no labels: %v", before)
	}
	printed(t, "classify --local")

	list := printed(t, "customers --lapsed")[0]["customers"].([]any)
	if len(list) != 1 {
		t.Fatalf("the lapsed are %v", list)
	}
	who := list[0].(map[string]any)
	if who["last_order"] != "A4" || who["last_date"] != "2025-04-03" || who["orders"] != 4.0 || who["monthly_cents"] != 30438.0 || who["complained"] != true {
		t.Errorf("the customer is %v", who)
	}
	if none, isList := printed(t, "customers --lapsed --from 2025-05-01")[0]["customers"].([]any); !isList || len(none) != 0 {
		t.Errorf("since May: %v", none)
	}
}
