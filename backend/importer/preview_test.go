package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/keeping"
)

func TestAPreviewListsAThousandChanges(t *testing.T) {
	priced := func(pesos int) string {
		var csv strings.Builder
		csv.WriteString("Pedido,Fecha,Producto,Total\n")
		for order := range 1001 {
			fmt.Fprintf(&csv, "A%d,2026-03-13,Concha,%d\n", order, pesos)
		}
		return csv.String()
	}
	s := newShop(t)
	s.importCSV(priced(20))
	preview, err := s.Preview(t.Context(), s.file("abril.csv", priced(25)), importer.Options{})
	if err != nil || preview.Counts.Updated != 1001 || len(preview.Listed) != 1000 || len(preview.Examples) != 5 {
		t.Fatalf("%+v, with %d listed and %d examples: %v", preview.Counts, len(preview.Listed), len(preview.Examples), err)
	}
	if last := preview.Listed[999]; last.Row != 1001 || last.Before.Amount.V != 2000 || last.Values.Amount.V != 2500 {
		t.Errorf("the last change is %+v", last)
	}
}

func TestAPreviewShowsNothingThatAnErasedCustomerSaid(t *testing.T) {
	const csv = header + "A1,2026-03-13,web,Concha,1,22,5500000012,Llegó aplastada\nA2,2026-03-14,web,Rol,1,30,5500000013,Muy rico\n"
	s := newShop(t)
	s.importCSV(csv)
	if _, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: "5500000012"}); err != nil {
		t.Fatal(err)
	}
	preview, err := s.Preview(t.Context(), s.file("pedidos.csv", csv), importer.Options{})
	if shown := fmt.Sprint(preview); err != nil || strings.Contains(shown, "aplastada") || !strings.Contains(fmt.Sprint(preview.Columns), "Muy rico") {
		t.Errorf("previewed %s: %v", shown, err)
	}
}
