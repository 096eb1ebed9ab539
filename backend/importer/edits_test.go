package importer_test

import (
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestAnEditLeavesTheColumnsOfLaterTabs(t *testing.T) {
	book := excelize.NewFile()
	for name, rows := range map[string][][]any{
		"Sheet1": {{"Folio", "Fecha", "Producto", "Total", "Medio"}, {"A1", "2026-03-13", "Concha", 20, "x"}},
		"Abril":  {{"Folio", "Fecha", "Producto", "Total", "Medio", "Comentario"}, {"B1", "2026-04-13", "Rosca", 300, "y", "Muy rica"}},
	} {
		if _, err := book.NewSheet(name); err != nil {
			t.Fatal(err)
		}
		for i, cell := range []string{"A1", "A2"} {
			if err := book.SetSheetRow(name, cell, &rows[i]); err != nil {
				t.Fatal(err)
			}
		}
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	s, file := newShop(t), importer.InMemory("meses.xlsx", content.Bytes())
	options := edited(columns.Edit{Header: "Medio", Field: shop.FieldChannel})
	preview, err := s.Preview(t.Context(), file, options)
	if err != nil || len(preview.Columns) != 6 || preview.Columns[5].Sheet != "Abril" || preview.Columns[5].Field != shop.FieldComment {
		t.Fatalf("the columns are %+v: %v", preview.Columns, err)
	}
	s.importFile(file, options)
	if lines := s.lines(); len(lines) != 2 || lines[1].Comment != "Muy rica" || lines[1].Channel != "y" {
		t.Errorf("stored %+v", lines)
	}
}

func TestASecondStatusColumnStaysUnused(t *testing.T) {
	const header = "Folio,Fecha,Total,Estado del pedido,Estado del pago\n"
	s := newShop(t)
	s.expect(header+"1,2026-03-13,400,entregado,cancelado\n2,2026-03-14,7,cancelado,pagado\n", edited(columns.Edit{Header: "Estado del pago"}), "2 added")
	s.expect(header+"3,2026-04-13,300,entregado,cancelado\n", importer.Options{}, "1 added")
	if total := s.totals().TotalCents; total != 70000 {
		t.Errorf("the total is %d", total)
	}
}

func TestTwoColumnsCanHoldNames(t *testing.T) {
	const header = "Folio,Fecha,Uno,Otro,Total,Comentario\n"
	s := newShop(t)
	names := edited(columns.Edit{Header: "Uno", Field: shop.FieldName}, columns.Edit{Header: "Otro", Field: shop.FieldName})
	s.expect(header+"1,2026-03-13,Olga Ferrer,Tito Bustos,400,De Olga Ferrer para Tito Bustos\n", names, "1 added")
	s.expect(header+"2,2026-04-13,Alma Cruces,Beto Sordo,300,De Alma Cruces para Beto Sordo\n", importer.Options{}, "1 added")
	s.neverWrote("Ferrer", "Bustos", "Cruces", "Sordo")
}

func TestAnUnusedColumnSetsOffNoNewGuess(t *testing.T) {
	const header = "Folio,Fecha,Total,Comentario,Notas\n"
	s := newShop(t)
	s.expect(header+"1,2026-03-13,20,uno,dos\n", edited(columns.Edit{Header: "Comentario"}), "1 added")
	s.expect(header+"2,2026-04-13,20,tres,cuatro\n", importer.Options{}, "1 added")
	s.expect(header+"3,2026-05-13,20,cinco,seis\n", importer.Options{Columns: columns.Mapping{shop.FieldComment: "Comentario"}}, "1 added")
	var comments []string
	for _, line := range s.lines() {
		comments = append(comments, line.Comment)
	}
	if !slices.Equal(comments, []string{"", "", "cinco"}) {
		t.Errorf("the comments are %q", comments)
	}
}
