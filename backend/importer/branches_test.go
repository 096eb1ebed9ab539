package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/shop"
)

const branchHeader = "Folio,Fecha,Sucursal,Producto,Total,Comentario\n"

// salesAt returns five orders, numbered from 1, on five days.
func salesAt(branch, product string, price int) []string {
	var rows []string
	for n := 1; n <= 5; n++ {
		rows = append(rows, fmt.Sprintf("%d,2026-03-1%d,%s,%s,%d,Nota %d sobre %s a %d", n, n+2, branch, product, price, n, product, price))
	}
	return rows
}

func branchSheet(rows ...[]string) string { return sheetOf(branchHeader, slices.Concat(rows...)...) }

// withoutBranches is a sheet as it was read before branches existed.
func withoutBranches(sheet string) string { return strings.Replace(sheet, "Sucursal", "Zona", 1) }

func withoutNumbers(sheet string) string {
	var rows []string
	for row := range strings.Lines(sheet) {
		_, rest, _ := strings.Cut(row, ",")
		rows = append(rows, rest)
	}
	return strings.Join(rows, "")
}

func (s *testShop) salesByBranch() string {
	sales := map[string]int64{}
	for _, line := range s.lines() {
		sales[line.Branch] += line.TotalCents.V / 100
	}
	return strings.TrimPrefix(fmt.Sprint(sales), "map")
}

func TestBranchesAreMatchedAcrossFiles(t *testing.T) {
	centro, norte, pies := salesAt("Centro", "Concha", 20), salesAt("Norte", "Concha", 30), salesAt("Norte", "Pay", 30)
	twin := salesAt("Norte", "Concha", 20)
	both := branchSheet(centro, norte)
	timed := strings.NewReplacer(",Centro", " 10:15,Centro", ",Norte", " 11:40,Norte").Replace(both)
	const sales = "[Centro:100 Norte:150]"
	for _, c := range []struct {
		name        string
		files       []string
		last, sales string
		orders      int
	}{
		{"each numbers from 1", []string{both}, "10 added", sales, 10},
		{"the same file again", []string{both, both + "\n"}, "10 unchanged", sales, 10},
		{"a file for each", []string{branchSheet(centro), branchSheet(norte)}, "5 added", sales, 10},
		{"a file for each, with equal sales", []string{branchSheet(centro), branchSheet(twin)}, "5 added", "[Centro:100 Norte:100]", 10},
		{"then one alone", []string{both, branchSheet(norte)}, "5 unchanged", sales, 10},
		{"a copy within a branch", []string{branchSheet(centro, norte, norte[:1])}, "10 added, 1 copies", sales, 10},
		{"another spelling", []string{both, strings.ReplaceAll(both, "Norte", "NORTE ")}, "10 unchanged", sales, 10},
		{"renamed", []string{timed, strings.ReplaceAll(timed, "Norte", "Satélite")}, "5 updated, 5 unchanged", "[Centro:100 Satélite:150]", 10},
		{"corrected", []string{branchSheet(centro[:3], norte[3:]), branchSheet(twin[:1], centro[1:3], norte[3:])}, "1 updated, 4 unchanged", "[Centro:40 Norte:80]", 5},
		{"the column is dropped", []string{both, withoutBranches(both)}, "10 unchanged", sales, 10},
		{"written on an order's first line", []string{branchSheet(centro[:1], []string{"1,,,Pay,5,"}, norte[:1])}, "3 added", "[Centro:25 Norte:30]", 2},
		{"stored as copies", []string{withoutBranches(both), both}, "5 added, 5 updated", sales, 10},
		{"stored as one order", []string{withoutBranches(branchSheet(centro, pies)), branchSheet(centro, pies)}, "5 added, 5 updated, 5 removed", sales, 10},
		{"stored as one order, and one comes back", []string{withoutBranches(branchSheet(centro, pies)), branchSheet(pies)}, "5 updated", "[:100 Norte:150]", 5},
		{"stored as one order, and each comes back", []string{withoutBranches(branchSheet(centro, pies)), branchSheet(pies), branchSheet(centro)}, "5 added, 5 removed", sales, 10},
		{"stored with none, and edited", []string{withoutBranches(branchSheet(centro)), branchSheet(centro[:4], salesAt("Centro", "Pay", 50)[4:])}, "5 updated", "[Centro:130]", 5},
		{"stored with none, and another comes", []string{withoutBranches(branchSheet(centro)), branchSheet(norte)}, "5 added", "[:100 Norte:150]", 10},
		{"no ids, a file for each", []string{withoutNumbers(branchSheet(centro)), withoutNumbers(branchSheet(twin))}, "5 added", "[Centro:100 Norte:100]", 10},
		{"no ids, stored with none", []string{withoutNumbers(withoutBranches(both)), withoutNumbers(both)}, "10 updated", sales, 10},
		{"no ids, then one alone", []string{withoutNumbers(both), withoutNumbers(branchSheet(norte))}, "5 unchanged", sales, 10},
		{"no ids, the column is dropped", []string{withoutNumbers(both), withoutNumbers(withoutBranches(both))}, "10 unchanged", sales, 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := newShop(t)
			var (
				last   shop.Import
				before []string
			)
			for _, file := range c.files {
				before, last = s.contents(), s.importCSV(file)
			}
			if got := outcomes(last.Counts); got != c.last || s.salesByBranch() != c.sales || s.totals().Orders != c.orders {
				t.Errorf("got %s, %s and %d orders", got, s.salesByBranch(), s.totals().Orders)
			}
			if absent, err := s.db.Imports().Absent(t.Context(), last.ID, 0, 10); err != nil || len(absent) > 0 {
				t.Errorf("absent: %v, %v", absent, err)
			}
			if last.Unchanged == last.Rows {
				return // it left nothing to undo
			}
			s.undo()
			if after := s.contents(); !slices.Equal(after, before) {
				t.Errorf("the undo left %q, want %q", after, before)
			}
		})
	}
}

func TestAnOrderIsAbsentOnlyFromItsOwnBranch(t *testing.T) {
	s := newShop(t)
	norte := salesAt("Norte", "Concha", 30)
	s.importCSV(branchSheet(salesAt("Centro", "Concha", 20), norte))
	later := s.importCSV(branchSheet(norte[:2], norte[3:]))
	absent, err := s.db.Imports().Absent(t.Context(), later.ID, 0, 10)
	if err != nil || len(absent) != 1 || absent[0].Number != "3" || absent[0].Branch != "Norte" {
		t.Errorf("absent: %v, %v", absent, err)
	}
}

func TestCorrectionsStayWithTheirBranch(t *testing.T) {
	s := newShop(t)
	both := branchSheet(salesAt("Centro", "Concha", 20), salesAt("Norte", "Pay", 30))
	correct := func(line int64) {
		_, err := s.db.Corrections().Correct(t.Context(), shop.Correction{Line: line, Label: shop.Label{Topic: "precio", Tone: shop.Negative}})
		s.must(err)
	}
	s.importCSV(withoutBranches(both))
	correct(1)
	correct(7)
	s.importCSV(both)
	line, err := s.db.Corrections().CommentOf(t.Context(), shop.OrderName{Number: "3", Branch: "norte"})
	s.must(err)
	correct(line)
	var got []string
	for _, line := range s.lines() {
		if line.LabelledBy == "owner" {
			got = append(got, line.Branch+" "+line.Order)
		}
	}
	if want := []string{"Centro 1", "Norte 2", "Norte 3"}; !slices.Equal(got, want) {
		t.Errorf("corrected %q, want %q", got, want)
	}
}

func TestAnotherBranchsOldCopyCountsOnce(t *testing.T) {
	s := newShop(t)
	both := branchSheet(salesAt("Centro", "Concha", 20), salesAt("Norte", "Concha", 30))
	old := s.importCSV(withoutBranches(both))
	s.must(s.db.Repeats().DecideCopy(t.Context(), old.ID, 5, shop.IsReal))
	s.importCSV(both)
	if err := s.db.Repeats().DecideCopy(t.Context(), old.ID, 6, shop.IsReal); err == nil || s.salesByBranch() != "[Centro:100 Norte:150]" {
		t.Errorf("restoring it gave %v and %s", err, s.salesByBranch())
	}
}

func TestAnotherColumnOfBranchesDoesNotDouble(t *testing.T) {
	s := newShop(t)
	sheet := sheetOf("Folio,Fecha,Sucursal,Zona,Total\n", "1,2026-03-13,A,Sur,20", "2,2026-03-14,A,Este,30")
	s.importCSV(sheet)
	s.importFile(importer.InMemory("pedidos.csv", []byte(sheet)), importer.Options{Columns: columns.Mapping{shop.FieldBranch: "Zona"}})
	if got := s.salesByBranch(); got != "[Este:30 Sur:20]" {
		t.Error(got)
	}
}

func TestReviewsStoredWithNoPlaceGetTheirs(t *testing.T) {
	s := newShop(t)
	const sheet = "Autor,Fecha,Calificación,Reseña,Sucursal\nAna Ruiz,2026-03-14,5,,Roma\nLuis Paz,2026-03-14,5,,Sur\nEva Sol,2026-03-15,2,Muy lento,Sur\n"
	s.importCSV(withoutBranches(sheet))
	s.expect(sheet, importer.Options{}, "3 updated")
	s.expect(sheet+"Ana Ruiz,2026-03-14,5,,Sur\n", importer.Options{}, "1 added, 3 unchanged")
	if lines := s.lines(); lines[0].Branch != "Roma" || lines[1].Branch != "Sur" {
		t.Errorf("got %+v", lines)
	}
}

func TestABranchLosesItsPhoneAndKeepsItsName(t *testing.T) {
	s := newShop(t)
	s.importCSV(sheetOf("Folio,Fecha,Sucursal,Cliente,Total\n",
		"1,2026-03-13,Santa María,María López,20", "1,2026-03-13,Av. Juárez 120,Luis Paz,30", "2,2026-03-13,Sur 55 1234 5678,Eva Sol,40"))
	if lines := s.lines(); lines[0].Branch != "Santa María" || lines[1].Branch != "Av. Juárez 120" {
		t.Errorf("got %+v", lines)
	}
	s.neverWrote("1234 5678")
}

func TestEqualSalesAtTwoBranchesAreNoRetry(t *testing.T) {
	s := newShop(t)
	s.importCSV(sheetOf("Fecha,Sucursal,Producto,Total\n",
		"2026-03-13 10:00:05,Centro,Concha,20", "2026-03-13 10:00:20,Norte,Concha,20", "2026-03-13 10:00:40,Norte,Concha,20"))
	s.must(repeats.Detect(t.Context(), s.db))
	found, err := repeats.Read(t.Context(), s.db)
	if err != nil || len(found.Suspects) != 1 {
		t.Errorf("got %+v, %v", found.Suspects, err)
	}
}
