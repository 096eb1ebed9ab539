package importer_test

import (
	"slices"
	"testing"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

var (
	dayFirst   = importer.Options{DateOrder: shop.DayFirst}
	monthFirst = importer.Options{DateOrder: shop.MonthFirst}
)

func edited(edits ...columns.Edit) importer.Options { return importer.Options{Edits: edits} }

func (s *testShop) expect(csv string, options importer.Options, want string) shop.Import {
	s.t.Helper()
	record := s.importFile(importer.InMemory("pedidos.csv", []byte(csv)), options)
	if got := outcomes(record.Counts); got != want {
		s.t.Errorf("got %s, want %s", got, want)
	}
	return record
}

const earlyApril = `Fecha,Producto,Total
03/04/2026,Concha,20
03/04/2026,Concha,20
04/04/2026,Rosca,300
11/04/2026,Pastel,400
`

func TestAnotherReadingReplacesTheRowsAndCanBeUndone(t *testing.T) {
	const (
		amounts = "Fecha,Producto,Anticipo,Total\n2026-04-03,Concha,10,1.250\n2026-04-04,Rosca,50,2.500\n"
		tickets = "Pedido,Vale,Fecha,Producto,Total\nA1,V7,2026-04-03,Concha,20\nA2,V8,2026-04-04,Rosca,300\n"
	)
	point, comma := importer.Options{DecimalMark: shop.DecimalPoint}, importer.Options{DecimalMark: shop.DecimalComma}
	for _, c := range []struct {
		name, csv, more string
		first, second   importer.Options
		want            string
	}{
		{"the date order", earlyApril, "", monthFirst, dayFirst, "3 updated, 1 unchanged"},
		{"a longer sheet that shows its order", earlyApril, "25/04/2026,Dona,15\n", monthFirst, importer.Options{}, "1 added, 3 updated, 1 unchanged"},
		{"the decimal mark", amounts, "", point, comma, "2 updated"},
		{"the amount's column", amounts, "", point, edited(columns.Edit{Header: "Anticipo", Field: shop.FieldTotal}), "2 updated"},
		{"the id's column", tickets, "", importer.Options{}, edited(columns.Edit{Header: "Vale", Field: shop.FieldID}), "2 added, 2 removed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, fresh := newShop(t), newShop(t)
			s.importFile(s.file("pedidos.csv", c.csv), c.first)
			before := s.contents()

			c.second.ChunkRows = 1
			record := s.expect(c.csv+c.more, c.second, c.want)
			if c.second.Edits != nil {
				c.second.DecimalMark = c.first.DecimalMark
			}
			fresh.importFile(fresh.file("pedidos.csv", c.csv+c.more), c.second)
			if got, want := s.contents(), fresh.contents(); !slices.Equal(got, want) || record.Absent != 0 {
				t.Errorf("with %d absent, got %v, want %v", record.Absent, got, want)
			}

			if _, err := s.db.Imports().Undo(t.Context(), record.ID); err != nil {
				t.Fatal(err)
			}
			if got := s.contents(); !slices.Equal(got, before) {
				t.Errorf("undo left %v, want %v", got, before)
			}
		})
	}
}

func TestAMisreadFileIsFoundBehindLaterOnes(t *testing.T) {
	s := newShop(t)
	s.expect(earlyApril, monthFirst, "4 added")
	s.expect("Fecha,Producto,Total\n25/05/2026,Dona,15\n", importer.Options{}, "1 added")
	s.expect("Fecha,Producto,Total\n26/05/2026,Rol,30\n", importer.Options{Source: "Norte"}, "1 added")
	s.expect(earlyApril, dayFirst, "3 updated, 1 unchanged")
	s.expect(earlyApril, importer.Options{}, "4 unchanged")
	s.expect(earlyApril, monthFirst, "3 updated, 1 unchanged")
}

func TestAChangedFileFinishesAnInterruptedRereading(t *testing.T) {
	s := newShop(t)
	s.importFile(s.file("abril.csv", earlyApril), monthFirst)
	slowly := importer.Options{DateOrder: shop.DayFirst, ChunkRows: 1}
	if _, err := s.Import(t.Context(), s.file("abril.csv", earlyApril), slowly, importer.Run{MaxChunks: 3}); err != nil {
		t.Fatal(err)
	}
	record := s.importFile(s.file("abril.csv", earlyApril+"25/04/2026,Dona,15\n"), importer.Options{})
	if got := outcomes(record.Counts); got != "1 added, 1 updated, 3 unchanged" {
		t.Errorf("got %s", got)
	}
}

func TestHerCorrectionOutlivesAnotherReading(t *testing.T) {
	const csv = "Fecha,Total,Comentario\n03/04/2026,20,Muy rica\n"
	s := newShop(t)
	s.expect(csv, monthFirst, "1 added")
	hers := shop.Label{Topic: "precio", Tone: "negativo"}
	if _, err := s.db.Corrections().Correct(t.Context(), shop.Correction{Label: hers, Line: 1}); err != nil {
		t.Fatal(err)
	}
	s.expect(csv, dayFirst, "1 updated")
	if line := s.lines()[0]; line.Date != "2026-04-03" || line.Topic != hers.Topic {
		t.Errorf("the line is %+v", line)
	}
}

func TestAnotherFileInTheOtherOrderReplacesNothing(t *testing.T) {
	s := newShop(t)
	s.expect(earlyApril, monthFirst, "4 added")
	s.expect("Fecha,Producto,Total\n11/04/2026,Pastel,400\n25/04/2026,Dona,15\n", importer.Options{}, "2 added")
}

func TestRenamingASourceKeepsItsOrders(t *testing.T) {
	const csv = "Pedido,Fecha,Total\nA1,2026-03-13,20\n"
	s := newShop(t)
	s.expect(csv, importer.Options{}, "1 added")
	s.expect(csv, importer.Options{Rename: " Centro "}, "1 unchanged")
	if sources, err := s.db.Imports().Sources(t.Context()); err != nil || len(sources) != 1 || sources[0].Name != "Centro" {
		t.Fatalf("the sources are %+v: %v", sources, err)
	}
	s.expect(csv, importer.Options{Source: "Norte"}, "1 added")
	_, err := s.Import(t.Context(), s.file("norte.csv", csv), importer.Options{Source: "Norte", Rename: "centro"}, importer.Run{})
	if shop.CodeOf(err) != shop.Refused {
		t.Errorf("taking another's name gave %v", err)
	}
}
