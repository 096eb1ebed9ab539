package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// render writes every sheet's rows as "1:a|b / 3:c", and marks a merged cell with ^.
func render(data []byte, options Options) (string, error) {
	book, err := Open(inMemory(data), options)
	if err != nil {
		return "", err
	}
	var rows []string
	for _, sheet := range book.Sheets {
		for row, err := range sheet.Rows {
			if err != nil {
				return "", err
			}
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cell.String()
				if cell.Merged {
					cells[i] += "^"
				}
			}
			rows = append(rows, fmt.Sprintf("%d:%s", row.Number, strings.Join(cells, "|")))
		}
	}
	return strings.Join(rows, " / "), nil
}

func wantRows(t *testing.T, data []byte, options Options, want string) {
	t.Helper()
	if got, err := render(data, options); err != nil || got != want {
		t.Errorf("got %.300q, %v\nwant %.300q", got, err, want)
	}
}

// phone stands in the cells of bad files, and must not come back in their errors.
const phone = "5500000044"

func wantFailure(t *testing.T, data []byte, options Options, code shop.Code, message string) {
	t.Helper()
	_, err := render(data, options)
	if shop.CodeOf(err) != code || !strings.HasPrefix(err.Error(), message+" ") {
		t.Fatalf("got %v, want %s (%s)", err, message, code)
	}
	for _, said := range []string{err.Error(), words.Spanish.Explain(err), words.English.Explain(err)} {
		if said == message || strings.Contains(said, phone) || strings.Contains(said, "<no value>") {
			t.Errorf("the error says %q", said)
		}
	}
}

// wantSound holds any input to valid text or a coded error.
func wantSound(t *testing.T, data []byte) {
	t.Helper()
	got, err := render(data, Options{})
	if shop.CodeOf(err) == shop.Internal || !utf8.ValidString(got) {
		t.Errorf("got %q, %v", got, err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// files are the parts of a zip, by name.
type files map[string]string

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
	stylesPart  = "xl/styles.xml"
	linksPart   = "xl/_rels/workbook.xml.rels"
)

func relationships(typesAndTargets ...string) string {
	var list strings.Builder
	for pair := range slices.Chunk(typesAndTargets, 2) {
		fmt.Fprintf(&list, `<Relationship Id=%q Type="http://purl.oclc.org/ooxml/officeDocument/relationships/%[1]s" Target=%q/>`, pair[0], pair[1])
	}
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + list.String() + "</Relationships>"
}

// bookOf is a workbook of one sheet with these rows, and a style 1 that is a date.
func bookOf(rows string) files {
	return files{
		"[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`,
		"_rels/.rels":         relationships("officeDocument", usualWorkbookPart),
		usualWorkbookPart:     `<workbook xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main" xmlns:r="http://purl.oclc.org/ooxml/officeDocument/relationships"><sheets><sheet name="Pedidos" r:id="worksheet"/></sheets></workbook>`,
		linksPart:             relationships("worksheet", "worksheets/sheet1.xml", "styles", "/xl/styles.xml", "sharedStrings", "sharedStrings.xml"),
		stylesPart:            `<styleSheet xmlns="http://purl.oclc.org/ooxml/spreadsheetml/main"><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>`,
		sheetPart:             `<?xml version="1.0"?>` + "\n" + `<worksheet><dimension ref="A1"/><sheetData>` + rows + `</sheetData></worksheet>`,
	}
}

func (f files) with(name, content string) files {
	f[name] = content
	return f
}

func (f files) replacing(name, old, replacement string) files {
	return f.with(name, strings.Replace(f[name], old, replacement, 1))
}

func (f files) merging(ranges ...string) files {
	tags := `<mergeCells><mergeCell ref="` + strings.Join(ranges, `"/><mergeCell ref="`) + `"/></mergeCells>`
	return f.replacing(sheetPart, "</sheetData>", "</sheetData>"+tags)
}

// zipped leaves the parts uncompressed, so that a test can damage a byte of its choice.
func (f files) zipped() []byte { return f.zippedBy(zip.Store) }

func (f files) zippedBy(method uint16) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		must(io.WriteString(must(w.CreateHeader(&zip.FileHeader{Name: name, Method: method})), f[name]))
	}
	must(0, w.Close())
	return out.Bytes()
}
