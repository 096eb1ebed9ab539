package columns

import (
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
)

const threeSales = "2026-03-13,Concha,22\n2026-03-14,Dona,19\n2026-03-15,Pay,380\n"

func TestTheHeaderIsFound(t *testing.T) {
	for _, c := range []struct {
		name, csv string
		row       int
		headers   string
	}{
		{
			"explanations above it",
			"The date on which it was sold,The product as the menu names it,The total that the customer paid\nDate,Item,Sales\n" + threeSales,
			2, "Date|Item|Sales",
		},
		{"explanations above unknown names", "Cuándo se hizo,Lo que se llevó,Lo que dejó\nc1,c2,c3\n" + threeSales, 2, "c1|c2|c3"},
		{"hints below it", "Fecha,Producto,Total\ndd/mm/aaaa,texto,pesos\n" + threeSales, 1, "Fecha|Producto|Total"},
		{"two rows", "Fecha,Venta,\n,Producto,Importe\n" + threeSales, 2, "Fecha|Producto|Importe"},
		{"a title names no column", "Ventas,,\n,Producto,Importe\n" + threeSales, 2, "A|Producto|Importe"},
		{"sums beside it", "Fecha,Producto,Total,,421\n" + threeSales, 1, "Fecha|Producto|Total|D|421"},
		{"repeated further down", "Fecha,Producto,Total\n,Rosca,\n" + threeSales + "Fecha,Producto,Total\n" + threeSales, 1, "Fecha|Producto|Total"},
		{"rows numbered under no name", "Fecha,Producto,Total\n1,2026-03-13,Concha,22\n2,2026-03-14,Dona,19\n", 1, "A|Fecha|Producto|Total"},
		{"a separator after each row", "Fecha,Producto,Total\n2026-03-13,Concha,22,\n2026-03-14,Dona,19,\n", 1, "Fecha|Producto|Total"},
		{"nothing but words", "Quién,Dijo\nAna,muy rico\nLuis,el producto llegó frío\n", 1, "Quién|Dijo"},
		{"none", threeSales, 0, "A|B|C"},
	} {
		table := peek(t, "", c.csv)
		if headers := strings.Join(table.Headers, "|"); table.HeaderRow != c.row || headers != c.headers {
			t.Errorf("%s: row %d, %s", c.name, table.HeaderRow, headers)
		}
		if again, err := Peek(table.Sheet, c.row, nil); err != nil || !slices.Equal(again.Headers, table.Headers) {
			t.Errorf("%s: choosing that row gave %v, %v", c.name, again.Headers, err)
		}
	}
}

func TestShiftedRowsDoNotHideAColumn(t *testing.T) {
	table := peek(t, "", "Date,Rating,Review\n2026-03-13,4,Good soup\n"+strings.Repeat("x1,2026-03-14,5,Good tea\n", 9))
	if got := table.Map(nil, nil).Mapping(); got[shop.FieldComment] != "Review" || got[shop.FieldDate] != "Date" {
		t.Errorf("got %v", got)
	}
}

func TestASecondTableInASheetIsARival(t *testing.T) {
	const sales = "Fecha,Producto,Total\n" + threeSales
	for csv, want := range map[string]int{
		sales + "\nDía de pago,Proveedor,Monto\n" + threeSales: 6,
		"Día,Cosa,Monto\n" + threeSales + sales:                1,
		sales + sales:                                          0,
		"Fecha,Caja,Total\n2026-03-13,A,421\n\nFecha,Producto,Total,Notas\n" + threeSales: 0,
	} {
		if rival, _ := peek(t, "", csv).HeaderRival(); rival.Change.HeaderRow != want {
			t.Errorf("%q: the rival's header is row %d, want %d", csv, rival.Change.HeaderRow, want)
		}
	}
	for csv, want := range map[string]string{
		"Fecha,Total,,Fecha,Total\n2026-03-13,22,,2026-04-13,19\n": "Total [2]",
		"Fecha,Total,Total\n2026-03-13,22,19\n":                    "",
	} {
		table := peek(t, "", csv)
		if rival, _ := table.BesideRival(table.Map(nil, nil)); rival.Change.Columns[shop.FieldTotal] != want {
			t.Errorf("%q: the rival's columns are %v", csv, rival.Change.Columns)
		}
	}
}

func TestSummariesAreRefused(t *testing.T) {
	for csv, refused := range map[string]bool{
		",Total\n  Pan,41\n    Concha,22\n    Dona,19\n  Café,35\n    Olla,35\n":           true,
		"Fecha,Total\n2026-03-13,41\nConcha,22\nDona,19\n2026-03-14,35\nCafé,35\n":         true,
		"Producto,Lunes,Martes,Miércoles,Total\nConcha,1,2,3,6\n":                          true,
		"Producto,13/03/2026,14/03/2026,15/03/2026\nConcha,1.5,2.5,3.5\nDona,2,3,4\n":      true,
		"Producto,Total\nCafé,35\n  con leche,5\nCafé,35\n  con leche,5\n  con canela,2\n": false,
	} {
		if _, err := Choose([]Table{peek(t, "", csv)}, Choice{}, nil); (shop.CodeOf(err) == shop.UnsupportedFile) != refused {
			t.Errorf("%q: %v", csv, err)
		}
	}
}

func TestMendedTextIsStillReadAsItWasStored(t *testing.T) {
	for csv, stored := range map[string][]string{
		"'Fecha','Total','Nota'\n'2026-03-13','22','rico'\n": {"'Fecha'", "'Total'", "'Nota'"},
		"Fecha;Total;Nota,\n2026-03-13;22;rico,\n":           {"Fecha", "Total", "Nota,"},
	} {
		table := peek(t, "", csv)
		if now := table.AsHeaded(table.Headers).Values(2)[0].Text; now != "rico" {
			t.Errorf("%q: the note is %q", csv, now)
		}
		if before := table.AsHeaded(stored); !slices.Equal(before.Headers, stored) || before.Values(2)[0].Text == "rico" {
			t.Errorf("%q: as it was stored, it has %v and %v", csv, before.Headers, before.Values(2))
		}
	}
}
