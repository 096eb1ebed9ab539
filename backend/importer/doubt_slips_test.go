package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tanda/backend/importer"
)

func TestSlipsOfTheSheetAreDoubts(t *testing.T) {
	var week strings.Builder
	for i := range 15 {
		fmt.Fprintf(&week, "2026-03-%d,Pastel,%d\n", 13+i/3, 100+i)
	}
	stall := strings.Repeat("2026-03-13,Tamal,20\n2026-03-13,Atole,15\n", 30)
	for csv, want := range map[string]string{
		bookHeader + week.String() + week.String():                    "doubt.pasted",
		bookHeader + stall:                                            "",
		bookHeader + week.String() + "2062-03-18,Rol,30\n":            "doubt.future",
		"Fecha,Producto,Total (miles)\n" + week.String():              "doubt.scaled",
		bookHeader + week.String() + "Compras de mayoreo,,\n" + stall: "",
	} {
		if got := newShop(t).questionsOf(csv); got != want {
			t.Errorf("got %q, want %q, of %s", got, want, csv)
		}
	}
}

func TestAFileWithAWrongSavedTimeHasNoFutureDates(t *testing.T) {
	s := newShop(t)
	preview, err := s.Preview(t.Context(), s.savedOn("1980-01-01", bookHeader+"2026-03-13,Rol,30\n"), importer.Options{})
	if err != nil || len(preview.Doubts) > 0 {
		t.Errorf("got %+v, %v", preview.Doubts, err)
	}
}

// questionsOf returns the ids of a file's doubts, run together.
func (s *testShop) questionsOf(csv string) (ids string) {
	s.t.Helper()
	for _, doubt := range s.doubtsOf(csv, importer.Options{}) {
		ids += doubt.Unworded.Message
	}
	return ids
}

type bookTab struct {
	name string
	rows [][]any
}

func (s *testShop) bookOf(tabs ...bookTab) importer.File {
	s.t.Helper()
	book := excelize.NewFile()
	s.must(book.SetSheetName("Sheet1", tabs[0].name))
	for _, tab := range tabs {
		_, err := book.NewSheet(tab.name)
		s.must(err)
		for i := range tab.rows {
			s.must(book.SetSheetRow(tab.name, fmt.Sprint("A", i+1), &tab.rows[i]))
		}
	}
	content, err := book.WriteToBuffer()
	s.must(err)
	return importer.InMemory("libro.xlsx", content.Bytes())
}

func TestAmountsThatMayBeOthersAreDoubts(t *testing.T) {
	const priced = "Fecha,Producto,Cantidad,Precio unitario,Descuento\n2026-03-13,Concha,2,20,0\n2026-03-14,Rol,1,30,"
	for csv, want := range map[string]string{
		priced + "10%\n": "doubt.discount",
		priced + "0\n":   "",
		"Fecha,Concepto,Cantidad\n2026-03-13,Pastel,350\n2026-03-14,Pay,120\n":                                 "rival_columns.money_or_pieces",
		"Fecha,Concepto,Cantidad\n2026-03-13,Pastel,3\n2026-03-14,Pay,1\n":                                     "",
		"Autor,Fecha,Estrellas,Reseña,Total\nAna,2026-03-13,5,Rico pan,200\nLuis,2026-03-14,2,Muy lento,150\n": "rival_columns.kind",
	} {
		if got := newShop(t).questionsOf(csv); got != want {
			t.Errorf("got %q, want %q, of %s", got, want, csv)
		}
	}
}

func TestALaterTabsColumnsHaveRivals(t *testing.T) {
	s := newShop(t)
	doubts := s.doubtsOfFile(s.bookOf(
		bookTab{"Marzo", [][]any{{"Fecha", "Producto", "Total"}, {"2026-03-13", "Concha", 40}}},
		bookTab{"Abril", [][]any{{"Fecha", "Producto", "Importe", "Monto"}, {"2026-04-13", "Concha", 40, 75}, {"2026-04-14", "Concha", 60, 31}}},
	))
	if len(doubts) != 1 || doubts[0].Answers[0].SumCents != 14000 || doubts[0].Answers[1].SumCents != 14600 {
		t.Errorf("got %+v", doubts)
	}
}

func TestAColumnPutInPartwayDownIsADoubt(t *testing.T) {
	s, rows := newShop(t), [][]any{{"Fecha", "Producto", "Total"}}
	for range 300 {
		rows = append(rows, []any{"2026-03-13", "Concha", 40})
	}
	for range 20 {
		rows = append(rows, []any{"2026-04-13", "Concha", 2, 40})
	}
	if doubts := s.doubtsOfFile(s.bookOf(bookTab{"Ventas", rows})); len(doubts) != 1 || doubts[0].Unworded.Facts["Row"] != 302 {
		t.Errorf("got %+v", doubts)
	}
}

func TestATabOfCancelledSalesIsLeftOutAndAskedAbout(t *testing.T) {
	s, head := newShop(t), []any{"Fecha", "Producto", "Total"}
	doubts := s.doubtsOfFile(s.bookOf(
		bookTab{"Ventas canceladas", [][]any{head, {"2026-03-14", "Concha", 20}}},
		bookTab{"Marzo", [][]any{head, {"2026-03-13", "Concha", 40}}},
	))
	if len(doubts) != 1 || doubts[0].Answers[0].SumCents != 4000 || doubts[0].Answers[1].SumCents != 6000 {
		t.Errorf("got %+v", doubts)
	}
}
