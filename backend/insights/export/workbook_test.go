package export

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"tanda/backend/insights"
)

func opened(t *testing.T, content string) *excelize.File {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(content))
	must(t, err)
	t.Cleanup(func() { must(t, book.Close()) })
	return book
}

func TestAWorkbookHasRealValuesAndInertText(t *testing.T) {
	long := strings.Repeat("ñ", 40_000)
	book := opened(t, written(t, shopWith(t,
		order{"2026-03-13 18:00", "007", "-1222.50", "=1+1"}, order{"2026-03-14", "Rol", "1", markup}, order{"2026-03-14", "Rol", "1", long},
	), Workbook))
	for at, want := range map[string]struct {
		stored, shown string
		isText        bool
	}{
		"B2": {"46094", "03-13-26", false},
		"C2": {"0.75", "18:00", false},
		"G2": {"-1222.5", "-1,222.50", false},
		"E2": {"007", "007", true},
		"H2": {"=1+1", "=1+1", true},
		"H3": {markup, markup, true},
		"H4": {long[:2*32_767], long[:2*32_767], true},
	} {
		stored, _ := book.GetCellValue("Pedidos", at, excelize.Options{RawCellValue: true})
		shown, _ := book.GetCellValue("Pedidos", at)
		formula, _ := book.GetCellFormula("Pedidos", at)
		kind, _ := book.GetCellType("Pedidos", at)
		if stored != want.stored || shown != want.shown || formula != "" || (kind == excelize.CellTypeInlineString) != want.isText {
			t.Errorf("%s: stored %.40q, shown %.40q, formula %q, type %v", at, stored, shown, formula, kind)
		}
	}
}

func TestLinesGoOnPastAFullSheet(t *testing.T) {
	var file strings.Builder
	s := shopWith(t, slices.Repeat([]order{{"2026-03-13", "Rol", "1", ""}}, 4)...)
	_, err := s.writeWorkbook(t.Context(), &file, names{Language: s.Language}, 3)
	must(t, err)
	book := opened(t, file.String())
	var got []string
	for _, sheet := range book.GetSheetList()[1:] {
		columns, _ := book.GetCols(sheet)
		tables, _ := book.GetTables(sheet)
		if panes, _ := book.GetPanes(sheet); !panes.Freeze || len(tables) != 1 || tables[0].Range != "A1:Q3" {
			t.Errorf("%s has panes %+v and tables %+v", sheet, panes, tables)
		}
		got = append(got, sheet+": "+strings.Join(columns[0], " "))
	}
	if diff := cmp.Diff([]string{"Pedidos: Pedido P1 P2", "Pedidos 2: Pedido P3 P4"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheSummaryCountsAndChartsWhatIsSelected(t *testing.T) {
	s := shopWith(t, order{"2026-03-13", "Rol", "10", "tarde"}, order{"2026-03-14", "Rol", "30", ""}, order{"2026-03-14", "Dona", "5", "fría"})
	complain(t, s)
	s.Filter = insights.Filter{Product: "Rol"}
	book := opened(t, written(t, s, Workbook))
	rows, err := book.GetRows("Resumen")
	must(t, err)
	for _, want := range [][]string{
		{"Producto: Rol"}, {"Ventas", "40.00"}, {"Entrega", "0", "0", "1", "1", "100%"}, {"Mar 2026", "40.00", "2", "20.00", "1", "1", "100%"},
	} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, want) }) {
			t.Errorf("no row %q in %q", want, rows)
		}
	}
	chart, _ := book.Pkg.Load("xl/charts/chart1.xml")
	if drawn, _ := chart.([]byte); !strings.Contains(string(drawn), "!$D$15:$D$15") || rows[14][0] != "Entrega" {
		t.Errorf("the chart does not draw the topics: %s", drawn)
	}
}
