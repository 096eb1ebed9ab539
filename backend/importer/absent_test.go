package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// marchOrders has an order of 100 on each of the days, numbered after it.
func marchOrders(days ...int) string {
	csv := "Pedido,Fecha,Producto,Total\n"
	for _, day := range days {
		csv += fmt.Sprintf("A%[1]d,2026-03-%02[1]d,Concha,100\n", day)
	}
	return csv
}

func (s *testShop) absentNumbers(csv string) string {
	s.t.Helper()
	preview, err := s.Preview(s.t.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{})
	if err != nil || preview.Absent != len(preview.AbsentRows) {
		s.t.Fatalf("%d absent, of which %d are listed: %v", preview.Absent, len(preview.AbsentRows), err)
	}
	var numbers []string
	for _, row := range preview.AbsentRows {
		numbers = append(numbers, row.Number)
	}
	return strings.Join(numbers, " ")
}

func TestWhichOrdersAFileNoLongerHolds(t *testing.T) {
	s := newShop(t)
	s.importCSV(marchOrders(11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22))
	s.importFile(s.file("norte.csv", marchOrders(14)+"N1,2026-03-14,Dona,5\n"), importer.Options{Source: "Norte"})
	for _, c := range []struct{ name, csv, want string }{
		{"a deleted order", marchOrders(13, 14, 16, 17), "A15"},
		{"a corrected id", marchOrders(13, 15, 16) + "B14,2026-03-14,Concha,100\n", "A14"},
		{"none outside its dates", marchOrders(15, 16, 17), ""},
		{"none that it rejects", marchOrders(13, 14, 16) + "A15,ayer no,Concha,100\n", ""},
		{"none in a small selection", marchOrders(11, 22), ""},
		{"none between a straggler and the rest", marchOrders(11, 19, 20, 21, 22), ""},
		{"none among another branch's", "Pedido,Fecha,Producto,Total\nZ1,2026-03-12,Rol,9\nZ2,2026-03-20,Rol,9\n", ""},
	} {
		if got := s.absentNumbers(c.csv); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestARemovedOrderComesBackWithAnUndo(t *testing.T) {
	s := newShop(t)
	s.importCSV(marchOrders(13, 14, 15, 16) + "A14,2026-03-14,Dona,20\n")
	before := s.contents()

	// The choice is stored with the plan, so it outlives a pause.
	file := s.file("marzo.csv", marchOrders(13, 15, 16))
	if _, err := s.Import(t.Context(), file, importer.Options{Absent: importer.RemoveAbsent, ChunkRows: 1}, importer.Run{MaxChunks: 1}); err != nil {
		t.Fatal(err)
	}
	record := s.importFile(file, importer.Options{})
	if got := outcomes(record.Counts); got != "3 unchanged, 2 removed" || record.Absent != 0 || s.totals().TotalCents != 30000 {
		t.Errorf("got %s, %d absent and %+v", got, record.Absent, s.totals())
	}
	s.undo()
	if got := s.contents(); !slices.Equal(got, before) {
		t.Errorf("undo left %v, want %v", got, before)
	}
}

func TestAKeptOrderIsNotOfferedAgain(t *testing.T) {
	later := marchOrders(13, 15, 16, 17)
	for name, keep := range map[string]func(*testShop){
		"in the preview": func(s *testShop) { s.expect(later, importer.Options{Absent: importer.KeepAbsent}, "4 unchanged") },
		"on the receipt": func(s *testShop) {
			if err := s.db.Imports().DecideAbsent(s.t.Context(), s.importCSV(later).ID, false); err != nil {
				s.t.Fatal(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.importCSV(marchOrders(13, 14, 15, 16, 17))
			s.importCSV(later)
			if got := s.absentNumbers(later); got != "A14" {
				t.Errorf("before she chose, %q is offered", got)
			}
			keep(s)
			s.expect(marchOrders(13, 15, 17), importer.Options{Absent: importer.RemoveAbsent}, "3 unchanged, 1 removed")
			if got := s.totals().Orders; got != 4 {
				t.Errorf("%d orders are left", got)
			}

			// Her word goes with its line, whose id a later one may get.
			s.undo()
			s.undo()
			if kept, err := s.db.Lines().Kept(t.Context()); err != nil || len(kept) > 0 {
				t.Errorf("with no orders left, %v are still kept: %v", kept, err)
			}
		})
	}
}

func TestAnUnknownChoiceForAbsentRowsIsRefused(t *testing.T) {
	s := newShop(t)
	_, err := s.Import(t.Context(), s.file("marzo.csv", marchOrders(13)), importer.Options{Absent: "borrar"}, importer.Run{})
	if shop.CodeOf(err) != shop.Usage || s.totals().Orders != 0 {
		t.Errorf("got %v", err)
	}
}
