package columns

import (
	"strings"
	"testing"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func TestDatesThatAreNotWhole(t *testing.T) {
	layout := Layout{Columns: map[shop.Field][]int{shop.FieldDate: {0}}, Dating: Dating{Year: 2025, Months: true, Saved: 20260331}}
	for written, want := range map[string]string{
		"Hace 2 semanas": "2026-03-17 week", "hace un mes": "2026-02-28 month", "Editado hace 3 años": "2023-03-31 year",
		"a day ago": "2026-03-30", "an hour ago": "2026-03-31", "Reviewed yesterday": "2026-03-30", "há 4 meses": "2025-11-30 month",
		"in the last week": "2026-03-24 week", "Dined 5 days ago": "2026-03-26", "Hace un momento": "2026-03-31",
		"2019-11": "2019-11-01 month", "11/2019": "2019-11-01 month", "noviembre de 2019": "2019-11-01 month", "nov-19": "2019-11-01 month",
		"Date of visit: May 2024": "2024-05-01 month", "Escrita el 3 de mayo de 2024": "2024-05-03",
		"lunes 17 de marzo": "2025-03-17", "Nov 19": "2025-11-19", "13/03 17:30": "2025-03-13",
		"29 feb": "", "2 semanas": "", "en 2 semanas": "", "hace mucho": "", "2019-13": "", "marzo": "", "31/04": "",
	} {
		reader := NewReader(layout, Conventions{}, new(Evidence))
		reader.readDate(sheet.Row{Cells: []sheet.Cell{textCell(written)}})
		got := strings.TrimSpace(reader.record.Day.String() + " " + string(reader.record.Precision))
		if got != want || (want == "") != (reader.record.Fault == shop.BadDate) {
			t.Errorf("%q: got %q (%s), want %q", written, got, reader.record.Fault, want)
		}
	}
}

func TestDateOfATitle(t *testing.T) {
	for _, c := range []struct{ tab, title, want string }{
		{"LUNES 20-04-2026", "Panadería", "20-04-2026"},
		{"21-04-2026", "Ventas del 20-04-2026", "21-04-2026"},
		{"Abril 2026", "Corte del 20 de abril de 2026", "20 de abril de 2026"},
		{"Hoja 1", "Sales for April 20, 2026", "April 20, 2026"},
		{"Lunes 20-04", "", "Lunes 20-04"},
		{"20 abr", "", "20 abr"},
		{"Ventas abril 2026", "", "abril 2026"},
		{"Hoja 1", "Impreso el 20/04/2026", ""},
		{"Hoja 1", "Ventas del 1 al 15 de abril de 2026", ""},
		{"1-15 abril", "", ""},
		{"Enero - marzo 2026", "", ""},
		{"Hoja 1", "01/04/2026 - 15/04/2026", ""},
		{"Hoja 1", "Panadería 5 de Mayo", ""},
		{"Hoja 1", "Av. 16 de Septiembre 2045, Centro", ""},
		{"1-2", "", ""},
		{"", "", ""},
	} {
		table := Table{Sheet: sheet.Sheet{Name: c.tab}, Above: []sheet.Row{{Cells: []sheet.Cell{textCell(c.title)}}}}
		if got := table.titleDate(); got != c.want {
			t.Errorf("tab %q, title %q: got %q, want %q", c.tab, c.title, got, c.want)
		}
	}
}
