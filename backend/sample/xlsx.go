package sample

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/xuri/excelize/v2"
)

const (
	sheetName   = "Pedidos"
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
)

// WriteXLSX writes the orders as Excel would: dates and numbers in cells of their type, and text as shared strings.
//
// excelize makes the workbook, but its streaming writer has no shared strings and its ordinary one
// holds every cell in memory, so the rows are spliced in here.
func (b Bakery) WriteXLSX(w io.Writer) error {
	if b.Rows >= excelize.TotalRows {
		return fmt.Errorf("%d orders do not fit in a sheet; write them as CSV: %w", b.Rows, excelize.ErrMaxRows)
	}
	book, err := emptyWorkbook(b.headers(), b.Rows)
	if err != nil {
		return err
	}
	out := zip.NewWriter(w)
	for _, part := range book.parts.File {
		if part.Name != sheetPart && part.Name != stringsPart {
			if err := out.Copy(part); err != nil {
				return err
			}
		}
	}
	sheet, err := fs.ReadFile(book.parts, sheetPart)
	if err != nil {
		return err
	}
	head, tail, _ := bytes.Cut(sheet, []byte("</sheetData>"))
	err = writePart(out, sheetPart, func(w partWriter) {
		w.printf("%s", head)
		book.writeRows(w, b)
		w.printf("</sheetData>%s", tail)
	})
	if err != nil {
		return err
	}
	return errors.Join(writePart(out, stringsPart, book.writeStrings), out.Close())
}

// workbook has headers and styles, and awaits its rows.
type workbook struct {
	parts                 *zip.Reader
	dateStyle, moneyStyle int
	strings               []string
	indexOf               map[string]int
}

func emptyWorkbook(headers []string, rows int) (*workbook, error) {
	file := excelize.NewFile()
	date, dateErr := file.NewStyle(&excelize.Style{CustomNumFmt: new("dd/mm/yyyy hh:mm")})
	money, moneyErr := file.NewStyle(&excelize.Style{CustomNumFmt: new(`"$"#,##0.00`)})
	var zipped bytes.Buffer
	if err := errors.Join(
		dateErr, moneyErr,
		file.SetSheetName(file.GetSheetName(0), sheetName),
		file.SetSheetRow(sheetName, "A1", &headers),
		file.SetColWidth(sheetName, "A", "G", 22),
		file.SetColWidth(sheetName, "H", "H", 80),
		file.SetSheetDimension(sheetName, fmt.Sprintf("A1:%c%d", 'A'+len(headers)-1, max(rows, 0)+1)),
		file.Write(&zipped),
		file.Close(),
	); err != nil {
		return nil, err
	}
	parts, err := zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
	book := &workbook{parts: parts, dateStyle: date, moneyStyle: money, indexOf: map[string]int{}}
	for _, header := range headers {
		book.share(header)
	}
	return book, err
}

// share gives a text's place among the shared strings.
func (book *workbook) share(text string) int {
	index, known := book.indexOf[text]
	if !known {
		index = len(book.strings)
		book.indexOf[text], book.strings = index, append(book.strings, text)
	}
	return index
}

func (book *workbook) writeRows(w partWriter, b Bakery) {
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	row, columns := 1, len(b.headers())
	text := func(column rune, text string) {
		if text != "" {
			w.printf(`<c r="%c%d" t="s"><v>%d</v></c>`, column, row, book.share(text))
		}
	}
	for o := range b.Orders() {
		row++
		w.printf(`<row r="%d" spans="1:%d">`, row, columns)
		text('A', o.ID)
		w.printf(`<c r="B%d" s="%d"><v>%v</v></c>`, row, book.dateStyle, o.At.Sub(epoch).Hours()/24)
		text('C', o.Channel)
		text('D', o.Product)
		w.printf(`<c r="E%d"><v>%d</v></c>`, row, o.Quantity)
		w.printf(`<c r="F%d" s="%d"><v>%v</v></c>`, row, book.moneyStyle, float64(o.TotalCents)/100)
		text('G', o.Phone)
		text('H', o.Comment)
		if o.Stars > 0 {
			w.printf(`<c r="I%d"><v>%d</v></c>`, row, o.Stars)
		}
		text('J', o.Branch)
		w.printf("</row>")
	}
}

func (book *workbook) writeStrings(w partWriter) {
	w.printf(`%s<sst xmlns="%s" uniqueCount="%d">`, xml.Header, excelize.NameSpaceSpreadSheet.Value, len(book.strings))
	for _, text := range book.strings {
		w.printf("<si><t>")
		_ = xml.EscapeText(w, []byte(text))
		w.printf("</t></si>")
	}
	w.printf("</sst>")
}

// partWriter keeps its first failure for writePart to report.
type partWriter struct{ *bufio.Writer }

func (w partWriter) printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func writePart(archive *zip.Writer, name string, write func(partWriter)) error {
	part, err := archive.Create(name)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(part, 64<<10)
	write(partWriter{buffered})
	return buffered.Flush()
}
