package input

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tanda/backend/google"
	"tanda/backend/google/googletest"
	"tanda/backend/shop"
)

var orders = [][]any{{"Fecha", "Producto", "Total"}, {time.Date(2026, 3, 13, 0, 0, 0, 0, time.UTC), "Concha", 22}}

func connected(t *testing.T) (*googletest.Fake, GoogleSheet) {
	t.Helper()
	fake := googletest.Start(t)
	fake.SetRows(t, orders)
	link, err := google.ParseLink(googletest.Link)
	must(t, err)
	return fake, GoogleSheet{Link: link}
}

func download(t *testing.T, sheet GoogleSheet) *Download {
	t.Helper()
	download, err := sheet.Download(t.Context())
	must(t, err)
	return download
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAVersionIsKnownByItsCells(t *testing.T) {
	const tab = "Sheet1"
	fake, sheet := connected(t)
	first := download(t, sheet)
	for name, c := range map[string]struct {
		edit func(*excelize.File) error
		same bool
	}{
		"nothing":          {func(*excelize.File) error { return nil }, true},
		"a wider column":   {func(f *excelize.File) error { return f.SetColWidth(tab, "B", "B", 40) }, true},
		"empty rows":       {func(f *excelize.File) error { return f.SetRowHeight(tab, 900, 30) }, true},
		"a cent":           {func(f *excelize.File) error { return f.SetCellValue(tab, "C2", 22.01) }, false},
		"a number as text": {func(f *excelize.File) error { return f.SetCellValue(tab, "C2", "22") }, false},
		"a time of day":    {func(f *excelize.File) error { return f.SetCellFloat(tab, "A2", 46094.5, -1, 64) }, false},
		"a moved letter":   {func(f *excelize.File) error { return f.SetSheetRow(tab, "A1", &[]string{"FechaP", "roducto"}) }, false},
		"a row moved down": {func(f *excelize.File) error { return f.InsertRows(tab, 2, 1) }, false},
		"a new row":        {func(f *excelize.File) error { return f.DuplicateRow(tab, 2) }, false},
		"a renamed tab":    {func(f *excelize.File) error { return f.SetSheetName(tab, "Marzo") }, false},
	} {
		book, err := excelize.OpenReader(bytes.NewReader(googletest.Workbook(t, orders)))
		must(t, err)
		must(t, c.edit(book))
		edited, err := book.WriteToBuffer()
		must(t, err)
		fake.SetWorkbook(edited.Bytes())
		next := download(t, sheet)
		if same := next.Version() == first.Version(); same != c.same || bytes.Equal(next.content, first.content) {
			t.Errorf("after %s, the version is the same: %t", name, same)
		}
	}
}

func TestAnOriginHoldsNoLinkAndNoPhone(t *testing.T) {
	_, sheet := connected(t)
	if got := download(t, sheet).Origin(); got != (Origin{Name: googletest.Title}) {
		t.Errorf("got %+v", got)
	}
	sheet.Name = "Pedidos al 55 0000 0012"
	if got := download(t, sheet).Origin(); got != (Origin{Name: "Pedidos al [teléfono]"}) {
		t.Errorf("got %+v", got)
	}
}

func TestAWorkbookDamagedOnTheWayIsACutDownload(t *testing.T) {
	fake, sheet := connected(t)
	workbook := googletest.Workbook(t, orders)
	const part = "xl/worksheets/sheet1.xml"
	clear(workbook[strings.Index(string(workbook), part)+len(part)+20:][:40])
	fake.SetWorkbook(workbook)
	if snapshot, err := sheet.Open(t.Context()); shop.CodeOf(err) != shop.DownloadCut || snapshot != nil {
		t.Errorf("got %v, %v", snapshot, err)
	}
}
