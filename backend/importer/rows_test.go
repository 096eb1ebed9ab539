package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/columns"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

const bookWithExpenses = `Fecha,Tipo,Concepto,Importe
2026-03-13,Venta,Concha,20
2026-03-13,Gasto,Harina,500
2026-03-14,Venta,Rol,40
2026-03-14,Muestra,Rol,7
2026-03-15,Venta,Pay,100
2026-03-15,VENTA,Dona,15
`

func inMemory(csv string) importer.File { return importer.InMemory("libro.csv", []byte(csv)) }

func leavingOut(header string, values ...string) importer.Options {
	return importer.Options{Filters: []columns.RowFilter{{Header: header, LeftOut: values}}}
}

func TestAnExpenseFarBelowTheFirstRowsIsLeftOut(t *testing.T) {
	csv := "Fecha,Clase,Concepto,Importe\n" + strings.Repeat("2026-03-13,Venta,Concha,10\n", 300) + "2026-03-14,Gastos fijos,Luz,900\n"
	if record := newShop(t).importCSV(csv); record.SumCents != 300_000 || record.Skipped != 1 {
		t.Errorf("got %d cents and %s", record.SumCents, outcomes(record.Counts))
	}
}

func TestHerFilterIsRememberedAndStillKnowsNewExpenses(t *testing.T) {
	s := newShop(t)
	if record := s.importFile(inMemory(bookWithExpenses), leavingOut("tipo", "gasto", "muestra")); record.SumCents != 17500 {
		t.Errorf("the first month came to %d", record.SumCents)
	}
	april := "Fecha,Tipo,Concepto,Importe\n2026-04-13,Venta,Concha,22\n2026-04-13,Muestra,Rol,7\n2026-04-14,Nómina,Semana,900\n"
	if record := s.importCSV(april); record.SumCents != 2200 {
		t.Errorf("the second month came to %d", record.SumCents)
	}
}

func TestKeepingEveryRowOverrulesTheGuessForGood(t *testing.T) {
	s := newShop(t)
	s.importFile(inMemory(bookWithExpenses), leavingOut("Tipo"))
	if record := s.importCSV(bookWithExpenses); outcomes(record.Counts) != "6 unchanged" {
		t.Errorf("got %s", outcomes(record.Counts))
	}
}

func TestAFilterNeedsItsColumn(t *testing.T) {
	_, err := newShop(t).Import(t.Context(), inMemory(bookWithExpenses), leavingOut("Clase", "Gasto"), importer.Run{})
	if shop.CodeOf(err) != shop.ColumnsNeeded {
		t.Errorf("got %v", err)
	}
}

func TestAFilterStoresNoPhone(t *testing.T) {
	s := newShop(t)
	s.importFile(inMemory(bookWithExpenses), leavingOut("Tipo", "Gasto", "llamar al 55 0000 0073"))
	s.neverWrote("0000 0073")
}

func TestThePreviewOffersTheKindsOfRows(t *testing.T) {
	preview, err := newShop(t).Preview(t.Context(), inMemory(bookWithExpenses), importer.Options{})
	if want := "[{Tipo [{Venta true} {Gasto false} {Muestra true}]}]"; err != nil || fmt.Sprint(preview.Filters) != want {
		t.Errorf("got %v, %v", preview.Filters, err)
	}
}

const totalOnEachLine = `Fecha y hora,Producto,Cantidad,Total
2026-03-13 09:20:17,Baguette,1,67
2026-03-13 09:20:17,Concha,1,67
2026-03-13 11:25:10,Baguette,1,80
2026-03-13 11:25:10,Café,1,80
2026-03-14 09:00:05,Concha,1,57
2026-03-14 09:00:05,Café,1,57
2026-03-14 10:00:00,Café,1,35
`

func TestAnOrdersTotalOnEachLineCountsOnceWithNoID(t *testing.T) {
	s := newShop(t)
	s.importCSV(totalOnEachLine)
	rows := strings.Split(strings.TrimSpace(totalOnEachLine), "\n")
	slices.Reverse(rows[1:])
	if again := s.importCSV(strings.Join(rows, "\n")); outcomes(again.Counts) != "7 unchanged" {
		t.Errorf("sorted another way: %s", outcomes(again.Counts))
	}
	s.importCSV(rows[0] + "\n2026-03-15 09:00:00,Rol,1,60\n2026-03-15 09:00:00,Concha,1,60\n")
	if totals := s.totals(); totals.Orders != 5 || totals.TotalCents != 29900 {
		t.Errorf("got %+v", totals)
	}
}

func TestJoiningLinesIntoOrdersReplacesThem(t *testing.T) {
	s := newShop(t)
	for _, step := range []struct {
		amounts shop.AmountKind
		cents   int64
	}{{shop.AmountPerLine, 44300}, {shop.AmountPerOrder, 23900}, {shop.AmountPerLine, 44300}} {
		s.importFile(inMemory(totalOnEachLine), importer.Options{Amounts: step.amounts})
		if totals := s.totals(); totals.Lines != 7 || totals.TotalCents != step.cents {
			t.Errorf("by %s: got %+v", step.amounts, totals)
		}
	}
}

func TestLargeAmountsImportAndAreShown(t *testing.T) {
	s := newShop(t)
	file := inMemory("Fecha,Producto,Total\n2026-03-13,Torta,123456789\n2026-03-14,Pan,45000\n2026-03-15,Pan,3001234567\n2026-03-16,Pan,80000\n")
	preview, err := s.Preview(t.Context(), file, importer.Options{})
	if err != nil || fmt.Sprint(preview.Columns[2].Examples[:3]) != "[123456789 45000 [teléfono]]" {
		t.Errorf("got %v, %v", preview.Columns, err)
	}
	if record := s.importFile(file, importer.Options{}); record.SumCents != 123_581_789_00 || record.Rejected != 1 {
		t.Errorf("got %d cents and %s", record.SumCents, outcomes(record.Counts))
	}
	s.neverWrote("3001234567")
}

func TestAListOfExpensesIsAskedAboutOnce(t *testing.T) {
	s := newShop(t)
	file := importer.InMemory("gastos marzo.csv", []byte("Fecha,Concepto,Importe\n2026-03-13,Harina,500\n2026-03-14,Azúcar,90\n"))
	preview, err := s.Preview(t.Context(), file, importer.Options{})
	if err != nil || len(preview.Doubts) != 1 || !strings.Contains(fmt.Sprint(preview.Doubts[0].Unworded.Facts), "gastos marzo.csv") {
		t.Fatalf("got %+v, %v", preview.Doubts, err)
	}
	answers := preview.Doubts[0].Answers
	if len(answers) != 2 || answers[0].SumCents != 59000 || answers[1].SumCents != 0 {
		t.Fatalf("got %+v", answers)
	}
	s.importFile(file, answers[0].Options)
	if preview, err = s.Preview(t.Context(), file, importer.Options{}); err != nil || len(preview.Doubts) > 0 {
		t.Errorf("asked again: %+v, %v", preview.Doubts, err)
	}
}
