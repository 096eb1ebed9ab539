package importer_test

import (
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

const bookHeader = "Fecha,Producto,Total\n"

func TestAMissingYearIsAskedOnce(t *testing.T) {
	s, december := newShop(t), sheetOf(bookHeader, "28 dic,Rosca,300", "31 dic,Concha,20", "2 ene,Dona,18")
	for year, want := range map[int]shop.Code{0: shop.YearNeeded, 24: shop.Usage} {
		if _, err := s.Import(t.Context(), inMemory(december), importer.Options{Year: year}, importer.Run{}); shop.CodeOf(err) != want {
			t.Errorf("with the year %d, got %v, want %s", year, err, want)
		}
	}
	s.expect(december, importer.Options{Year: 2024}, "3 added")
	s.expect(december, importer.Options{}, "3 unchanged")
	s.expect(sheetOf(bookHeader, "14/02,Pastel,400"), importer.Options{}, "1 added")
	s.expectDates("2024-12-28", "2024-12-31", "2025-01-02", "2025-02-14")
}

func TestRowsAreDatedFromElsewhere(t *testing.T) {
	for name, c := range map[string]struct {
		csv  string
		want []string
	}{
		"the year in the title, and rows in no order": {
			sheetOf("Ventas 2025,,\n"+bookHeader, "15 ene,Rosca,300", "20 dic,Concha,20", "13 jun,Dona,18"),
			[]string{"2025-01-15", "2025-12-20", "2025-06-13"},
		},
		"each day's first row": {
			sheetOf(bookHeader, "13/03/2026,Concha,20", ",Dona,18", ",Total,38", "14/03/2026,Concha,20", ",Rol,30", ",,88"),
			[]string{"2026-03-13", "2026-03-13", "2026-03-14", "2026-03-14"},
		},
		"one forgotten date": {
			sheetOf(bookHeader, "13/03/2026,Concha,20", ",Dona,18", "14/03/2026,Rol,30"),
			[]string{"2026-03-13", "", "2026-03-14"},
		},
		"the title, then a heading": {
			sheetOf("Ventas del 20/04/2026,,\nProducto,Cantidad,Total\n", "Concha,1,20", "Dona,1,18", "Martes 21/04/2026,,", "Concha,1,20"),
			[]string{"2026-04-20", "2026-04-20", "2026-04-21"},
		},
		"day numbers under a month, and then another": {
			sheetOf("Ventas de diciembre 2025,,\nDía,Producto,Total\n", "3,Concha,20", "30,Dona,18", "ENERO,,", "2,Rol,30"),
			[]string{"2025-12-03", "2025-12-30", "2026-01-02"},
		},
		"day numbers that start over in no named month": {
			sheetOf("Marzo 2026,,\nDía,Producto,Total\n", "3,Concha,20", "30,Dona,18", "2,Rol,30"),
			[]string{"2026-03-03", "2026-03-30"},
		},
		"day numbers in no order": {
			sheetOf("Marzo 2026,,\nDía,Producto,Total\n", "30,Concha,20", "3,Dona,18", "Jueves 12,Rol,30", "8,Pan,9"),
			[]string{"2026-03-30", "2026-03-03", "2026-03-12", "2026-03-08"},
		},
		"a heading at the turn of the year": {
			sheetOf("Ventas 2025,,\n"+bookHeader, "28 dic,Rosca,300", "ENERO,,", "2 ene,Dona,18"),
			[]string{"2025-12-28", "2026-01-02"},
		},
		"no month or yesterday among days": {
			sheetOf(bookHeader, "13/03/2026,Concha,20", "14/03/2026,Dona,18", "ayer,Rol,30", "marzo 2026,Pan,50"),
			[]string{"2026-03-13", "2026-03-14"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.importCSV(c.csv)
			s.importCSV(c.csv)
			s.expectDates(c.want...)
		})
	}
}

func TestEmptyDatesAmongRepeatedOnesAreADoubt(t *testing.T) {
	s := newShop(t)
	book := sheetOf(bookHeader, "13/03/2026,Concha,20", "13/03/2026,Pay,90", ",Dona,18", "14/03/2026,Rol,30", ",Pan,12")
	preview, err := s.Preview(t.Context(), inMemory(book), importer.Options{})
	if err != nil || len(preview.Doubts) != 1 || len(preview.Doubts[0].Answers) != 2 {
		t.Fatalf("got %+v, %v", preview.Doubts, err)
	}
	s.expect(book, preview.Doubts[0].Answers[1].Options, "5 added")
	s.expect(book, importer.Options{}, "5 unchanged")
	s.expectDates("2026-03-13", "2026-03-13", "2026-03-13", "2026-03-14", "2026-03-14")
}

func TestATitleThatDisagreesWithItsTabIsADoubt(t *testing.T) {
	for _, c := range []struct {
		tab, title, first, want string
		doubts                  int
	}{
		{"14-03-2026", "Ventas del 15/03/2026", "Piezas", "2026-03-14", 1},
		{"14-03-2026", "Ventas del 14 de marzo de 2026", "Piezas", "2026-03-14", 0},
		{"14-03-2026", "Ventas de marzo 2026", "Piezas", "2026-03-14", 0},
		{"Abril 2026", "Ventas de marzo", "Día", "2026-04-02", 1},
		{"Abril", "Panadería del Mar, 2026", "Día", "2026-04-02", 0},
	} {
		s := newShop(t)
		file := s.bookOf(bookTab{c.tab, [][]any{{c.title}, {c.first, "Producto", "Total"}, {2, "Concha", 40}}})
		if doubts := s.doubtsOfFile(file); len(doubts) != c.doubts {
			t.Errorf("%q in %q: got %+v", c.title, c.tab, doubts)
		}
		s.importFile(file, importer.Options{})
		s.expectDates(c.want)
	}
}
