package sheet

import (
	"strconv"
	"strings"
	"testing"

	"tanda/backend/shop"
)

const sharedCell = `<c t="s"><v>0</v></c>`

// sharing is a workbook with these rows, whose first shared string has so many bytes.
func sharing(bytes int, rows string) files {
	return bookOf(rows).with(stringsPart, "<sst><si><t>"+strings.Repeat("x", bytes)+"</t></si></sst>")
}

func rowsOf(count int, cells string) string { return strings.Repeat("<row>"+cells+"</row>", count) }

// readThrough reads every sheet, and keeps nothing.
func readThrough(book *Book) error {
	for _, tab := range book.Sheets {
		for _, err := range tab.Rows {
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func TestTextIsBoundedInBytes(t *testing.T) {
	const tab = `<sheet name="Pedidos" r:id="worksheet"/>`
	top, longString := rowsOf(topRows, "<c><v>1</v></c>"), "<si><t>"+strings.Repeat("x", maxCell)+"</t></si>"
	for _, c := range []struct {
		name string
		book files
		want shop.Code
	}{
		{"some long cells", sharing(maxCell, rowsOf(40, sharedCell)), ""},
		{"many rows of a usual size", sharing(usualText, rowsOf(5000, sharedCell)), ""},
		{"one huge row", sharing(maxCell, rowsOf(1, strings.Repeat(sharedCell, 30))), shop.TooLarge},
		{"long cells at the top", sharing(maxCell, rowsOf(70, sharedCell)), shop.TooLarge},
		{"long cells further down", sharing(maxCell, top+rowsOf(70, sharedCell)), shop.TooLarge},
		{"the tops of many sheets", sharing(usualText, rowsOf(topRows, sharedCell)).replacing(usualWorkbookPart, tab, strings.Repeat(tab, 11)), shop.TooLarge},
		{"long shared strings", bookOf(top).with(stringsPart, "<sst>"+strings.Repeat(longString, 70)+"</sst>"), shop.TooLarge},
	} {
		book := must(Open(inMemory(c.book.zipped()), Options{}))
		for pass := range 2 {
			if err := readThrough(book); shop.CodeOf(err) != c.want {
				t.Errorf("%s, pass %d: got %v, want %q", c.name, pass+1, err, c.want)
			}
		}
	}
}

func TestLongSharedStringsKeepTheirPlaces(t *testing.T) {
	long, cells := strings.Repeat("x", usualText+1), ""
	for index := range 3 {
		cells += `<c t="s"><v>` + strconv.Itoa(stringsPerPage+index) + "</v></c>"
	}
	shared := strings.Repeat("<si><t>pan</t></si>", stringsPerPage+1) + "<si><t>" + long + "</t></si><si><t>sal</t></si>"
	wantRows(t, bookOf(rowsOf(1, cells)).with(stringsPart, "<sst>"+shared+"</sst>").zipped(), Options{}, "1:pan|"+long+"|sal")
}
