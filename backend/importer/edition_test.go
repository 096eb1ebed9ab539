package importer_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

var (
	takeNew = importer.Options{Reread: new(true)}
	keepOld = importer.Options{Reread: new(false)}
)

// importAsFirstRelease stores a file as the options say, and then leaves the reading as if the first rules had guessed it.
func (s *testShop) importAsFirstRelease(csv string, guessed importer.Options) {
	s.t.Helper()
	s.importFile(importer.InMemory("pedidos.csv", []byte(csv)), guessed)
	db, err := sql.Open("sqlite", filepath.Join(s.db.Folder(), "tanda.db"))
	s.must(err)
	defer db.Close()
	_, err = db.ExecContext(s.t.Context(), `
		UPDATE imports SET reading = json_set(json_remove(reading, '$.edition', '$.layouts[0].row_rules'), '$.chosen', json('{}'))`)
	s.must(err)
}

func (s *testShop) offersNewReading(csv string) bool {
	s.t.Helper()
	preview, err := s.Preview(s.t.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{})
	s.must(err)
	return slices.ContainsFunc(preview.Doubts, func(d importer.Doubt) bool { return d.Unworded.Message == "edition.offer" })
}

// misreading is a sheet, and what the first release might have made of it.
type misreading struct {
	name, top string
	row       func(n int) string
	guessed   importer.Options
}

func (m misreading) rows(from, to int) string {
	var csv strings.Builder
	csv.WriteString(m.top + "\n")
	for n := from; n < to; n++ {
		csv.WriteString(m.row(n) + "\n")
	}
	return csv.String()
}

func mapped(mapping columns.Mapping) importer.Options { return importer.Options{Columns: mapping} }

func dayOf(n int) string { return fmt.Sprintf("2026-%02d-%d", 3+n/10, 13+n%10) }

var misreadings = []misreading{
	{
		"another amount", "Fecha,Producto,Propina,Total",
		func(n int) string { return fmt.Sprintf("%s,Concha,%d,%d", dayOf(n), 2+n%3, 100+7*n) },
		mapped(columns.Mapping{shop.FieldTotal: "Propina"}),
	},
	{
		"a missed id", "Pedido,Fecha,Producto,Total",
		func(n int) string { return fmt.Sprintf("A%d,%s,Concha,%d", n, dayOf(n), 100+7*n) },
		mapped(columns.Mapping{shop.FieldID: ""}),
	},
	{
		"another date", "Pedido,Fecha,Caducidad,Producto,Total",
		func(n int) string { return fmt.Sprintf("A%d,%s,2027-01-20,Concha,%d", n, dayOf(n), 100+7*n) },
		mapped(columns.Mapping{shop.FieldDate: "Caducidad"}),
	},
	{
		"a field that is none", "Fecha,Producto,Total,Zz",
		func(n int) string { return fmt.Sprintf("%s,Concha,%d,x%d", dayOf(n), 100+7*n, n%2) },
		mapped(columns.Mapping{shop.FieldChannel: "Zz"}),
	},
	{
		"expenses among the sales", "Fecha,Tipo,Producto,Total",
		func(n int) string {
			return fmt.Sprintf("%s,%s,%d", dayOf(n), []string{"Gasto,Harina", "Venta,Concha", "Venta,Rosca"}[n%3], 100+7*n)
		},
		importer.Options{Filters: []columns.RowFilter{{Header: "Tipo"}}},
	},
	{
		"a title for the header", "Cuándo,Qué fue,Lo cobrado\nFecha,Producto,Total",
		func(n int) string { return fmt.Sprintf("%s,Concha,%d", dayOf(n), 100+7*n) },
		importer.Options{HeaderRow: 1, Columns: columns.Mapping{shop.FieldDate: "Cuándo", shop.FieldTotal: "Lo cobrado", shop.FieldProduct: ""}},
	},
}

func TestABetterReadingIsOfferedAndNeverDoublesRows(t *testing.T) {
	for _, m := range misreadings {
		for sheet, length := range map[string]int{"the same file": 9, "a longer sheet": 12} {
			t.Run(m.name+" in "+sheet, func(t *testing.T) {
				s, fresh := newShop(t), newShop(t)
				s.importAsFirstRelease(m.rows(0, 9), m.guessed)
				before, csv := s.lines(), m.rows(0, length)
				if !s.offersNewReading(csv) {
					t.Error("the new reading is not offered")
				}

				// One row at a time, and with a pause, since old and new lines may bear one number.
				slowly := importer.Options{Reread: new(true), ChunkRows: 1}
				file := s.file("pedidos.csv", csv)
				_, err := s.Import(t.Context(), file, slowly, importer.Run{MaxChunks: 2})
				s.must(err)
				s.check()
				record := s.importFile(file, importer.Options{})
				fresh.importCSV(csv)
				if got, want := s.contents(), fresh.contents(); !slices.Equal(got, want) || record.Absent != 0 {
					t.Errorf("with %d absent, got %v, want %v", record.Absent, got, want)
				}
				again, err := s.Preview(t.Context(), file, importer.Options{})
				if c := again.Counts; err != nil || c.Added+c.Updated+c.Removed > 0 || s.offersNewReading(csv) {
					t.Errorf("the new reading did not last: %s, %v", outcomes(c), err)
				}

				s.undo()
				s.expectLines(before)
				if kept := s.importCSV(csv); kept.Added != length-9 || kept.Updated+kept.Removed > 0 {
					t.Errorf("the old reading gave %s", outcomes(kept.Counts))
				}
			})
		}
	}
}

func TestAnOlderFileIsReplacedAfterItsSourceTookTheNewReading(t *testing.T) {
	for _, m := range misreadings {
		t.Run(m.name, func(t *testing.T) {
			s, fresh := newShop(t), newShop(t)
			march, april := m.rows(0, 9), m.rows(10, 19)
			s.importAsFirstRelease(march, m.guessed)
			s.importCSV(april)
			s.importFile(s.file("abril.csv", april), takeNew)
			s.importCSV(march + "\n")
			fresh.importCSV(march)
			fresh.importCSV(april)
			if got, want := s.contents(), fresh.contents(); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestANewReadingThatSheTurnedDownIsNotOfferedAgain(t *testing.T) {
	s, m := newShop(t), misreadings[0]
	s.importAsFirstRelease(m.rows(0, 9), m.guessed)
	s.expect(m.rows(0, 10), keepOld, "1 added, 9 unchanged")
	if s.offersNewReading(m.rows(0, 11)) {
		t.Error("it is offered again")
	}
	s.expect(m.rows(0, 11), importer.Options{}, "1 added, 10 unchanged")
	s.expect(m.rows(0, 11), takeNew, "11 updated")
}

func TestAReadingThatTheRulesStillAgreeWithRaisesNoOffer(t *testing.T) {
	s, m := newShop(t), misreadings[0]
	s.importAsFirstRelease(m.rows(0, 9), importer.Options{})
	if s.offersNewReading(m.rows(0, 12)) {
		t.Error("the same reading is offered")
	}
	s.expect(m.rows(0, 12), importer.Options{}, "3 added, 9 unchanged")
}

// The first release left single quotes in the cells, which no reading does now.
func TestCellsThatAreNowSplitOtherwiseAreKnownByTheirFigures(t *testing.T) {
	const rows = "2026-03-13,%[1]sConcha%[1]s,20\n2026-03-14,%[1]sRosca%[1]s,300\n2026-03-15,%[1]sDona%[1]s,15\n"
	s := newShop(t)
	s.importAsFirstRelease("Fecha',Producto',Total'\n"+fmt.Sprintf(rows, "*"), importer.Options{})
	s.expect("Fecha,Producto,Total\n2026-03-15,Pay,15\n2026-03-16,Pay,15\n", importer.Options{}, "2 added")
	s.undo()
	s.expect("Fecha,Producto,Total\n"+fmt.Sprintf(rows, ""), importer.Options{}, "3 added, 3 removed")
}
