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
		got := ""
		for _, doubt := range newShop(t).doubtsOf(csv, importer.Options{}) {
			got += doubt.Unworded.Message
		}
		if got != want {
			t.Errorf("got %q, want %q, of %s", got, want, csv)
		}
	}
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
