package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func countRows(tb testing.TB, book *Book) (rows int) {
	tb.Helper()
	for _, err := range book.Sheets[0].Rows {
		if err != nil {
			tb.Fatal(err)
		}
		rows++
	}
	return rows
}

// orders returns the same eight columns as text and as a workbook.
func orders(rows int) (text, workbook []byte) {
	var cells, texts strings.Builder
	for n := 1; n <= rows; n++ {
		comment := fmt.Sprintf("Llegó tarde, pero el pan número %d estaba rico", n*7919%100_003)
		text = fmt.Appendf(text, "%d,2026-03-13,WhatsApp,Concha,%d,%d.5,55%08d,%q\r\n", n, n%9, n%700, n*31, comment)
		fmt.Fprintf(&texts, "<si><t>%s</t></si>", comment)
		fmt.Fprintf(&cells, `<row r="%[1]d" spans="1:8"><c r="A%[1]d"><v>%[1]d</v></c><c r="B%[1]d" s="1"><v>46094</v></c>`+
			`<c r="C%[1]d" t="s"><v>0</v></c><c r="D%[1]d" t="s"><v>1</v></c><c r="E%[1]d"><v>%[2]d</v></c>`+
			`<c r="F%[1]d"><v>%[3]d.5</v></c><c r="G%[1]d"><v>55%08[4]d</v></c><c r="H%[1]d" t="s"><v>%[5]d</v></c></row>`,
			n, n%9, n%700, n*31, n+1)
	}
	shared := `<sst xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main">` + "<si><t>WhatsApp</t></si><si><t>Concha</t></si>" + texts.String() + "</sst>"
	return text, bookOf(cells.String()).with(stringsPart, shared).zippedBy(zip.Deflate)
}

func TestRowsStartAgainAndCellsLast(t *testing.T) {
	const rows = 3000
	text, workbook := orders(rows)
	for _, data := range [][]byte{text, workbook} {
		book := must(Open(inMemory(data), Options{}))
		var kept Cell
		for row, err := range book.Sheets[0].Rows {
			if must(row, err).Number == 1 {
				kept = row.Cells[7]
			}
			if row.Number == rows/2 {
				break
			}
		}
		if got := countRows(t, book); got != rows || !strings.Contains(kept.Text, " 7919 ") {
			t.Errorf("got %d rows, and kept %q", got, kept.Text)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	text, workbook := orders(112_320)
	for _, file := range []struct {
		name string
		data []byte
	}{{"csv", text}, {"xlsx", workbook}} {
		b.Run(file.name+"/open and first row", func(b *testing.B) {
			for b.Loop() {
				for row, err := range must(Open(inMemory(file.data), Options{})).Sheets[0].Rows {
					must(row, err)
					break
				}
			}
		})
		b.Run(file.name+"/pass", func(b *testing.B) {
			book := must(Open(inMemory(file.data), Options{}))
			countRows(b, book)
			for b.Loop() {
				countRows(b, book)
			}
		})
	}
	b.Run("xlsx/excelize", func(b *testing.B) {
		for b.Loop() {
			f := must(excelize.OpenReader(bytes.NewReader(workbook)))
			for rows := must(f.Rows("Pedidos")); rows.Next(); {
				must(rows.Columns())
			}
			must(0, f.Close())
		}
	})
}
