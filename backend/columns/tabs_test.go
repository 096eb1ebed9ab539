package columns

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// salesOf returns a tab with every step-th of the sales numbered from first up to end, three to a day.
func salesOf(first, end, step int) string {
	csv := "Fecha,Producto,Total\n"
	for n := first; n < end; n += step {
		day := time.Date(2026, time.January, 1+n/3, 0, 0, 0, 0, time.UTC)
		csv += fmt.Sprintf("%s,%s,%d\n", day.Format(time.DateOnly), []string{"Concha", "Dona", "Pay"}[n%3], 20+n)
	}
	return csv
}

func TestTabsAreTakenLeftOutOrAskedAbout(t *testing.T) {
	const bought = "2026-01-02,Harina,900\n2026-01-03,Gas,600\n2026-01-04,Renta,5000\n"
	sales := salesOf(0, 12, 1)
	for _, c := range []struct {
		name         string
		tabs         []string // a name, then its rows
		taken, rival string
	}{
		{"months", []string{"Enero", sales, "Febrero", salesOf(100, 112, 1)}, "Enero Febrero", ""},
		{"branches", []string{"Centro", salesOf(0, 900, 2), "Norte", salesOf(1, 900, 2)}, "Centro Norte", ""},
		{"a filtered copy", []string{"Donas", salesOf(1, 12, 3), "Todo", sales}, "Todo", ""},
		{"a whole copy", []string{"Caja", sales, "Caja (2)", sales}, "Caja", ""},
		{"a copy of rows past the sample", []string{"2026", salesOf(0, 600, 1), "Junio", salesOf(460, 540, 1)}, "2026", ""},
		{"a copy with one more row", []string{"Todo", salesOf(0, 30, 1), "Otra", salesOf(15, 31, 1)}, "Todo", "Todo Otra"},
		{"half a copy", []string{"Todo", salesOf(0, 30, 1), "Otra", salesOf(24, 36, 1)}, "Todo Otra", "Todo"},
		{"a pivot's sums", []string{"BD", sales, "Datos", "Fecha,Producto,Suma de Total\n" + bought}, "BD", ""},
		{"sums by day", []string{"BD", sales, "Corte", "Fecha,Total\n2026-01-01,63\n2026-01-02,72\n"}, "BD", ""},
		{"purchases by name", []string{"Compras", "Fecha,Producto,Total\n" + bought, "BD", sales}, "BD", ""},
		{"other things under other headers", []string{"Hoja2", "Día,Concepto,Monto\n" + bought, "Ventas", sales}, "Ventas", "Hoja2 Ventas"},
		{"other things under the same headers", []string{"BD", sales, "Hoja2", "Fecha,Producto,Total\n" + bought}, "BD Hoja2", "BD"},
		{"the same things under other headers", []string{"BD", sales, "Web", "Date,Item,Amount\n2026-02-01,Dona,19\n"}, "BD Web", ""},
		{"a month with no products", []string{"Enero", sales, "Mayo", "Fecha,Total\n2026-05-01,63\n"}, "Enero", "Enero Mayo"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var tables []Table
			for i := 0; i < len(c.tabs); i += 2 {
				tables = append(tables, peek(t, c.tabs[i], c.tabs[i+1]))
			}
			if taken := takenOf(t, tables, Choice{}); taken != c.taken {
				t.Errorf("took %q", taken)
			}
			var offered []string
			for _, rival := range SheetRivals(tables, Choice{}, nil) {
				offered = append(offered, rival.Change.Sheets...)
				for _, answer := range []Change{rival.Chosen, rival.Change} {
					now := Choice{Sheets: answer.Sheets}
					later := Choice{LeftOut: now.SheetsLeftOut(tables), Taken: now.SheetsTaken(tables)}
					if taken := takenOf(t, tables, later); taken != strings.Join(answer.Sheets, " ") || SheetRivals(tables, later, nil) != nil {
						t.Errorf("after answering %v, a later file takes %q or asks again", answer.Sheets, taken)
					}
				}
			}
			if got := strings.Join(offered, " "); got != c.rival {
				t.Errorf("offered %q", got)
			}
		})
	}
}

func takenOf(t *testing.T, tables []Table, choice Choice) string {
	t.Helper()
	layouts, err := Choose(tables, choice, nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, layout := range layouts {
		names = append(names, tables[layout.Sheet].Name())
	}
	return strings.Join(names, " ")
}
