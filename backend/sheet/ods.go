package sheet

import (
	"bytes"
	"io"
	"regexp"
	"strings"

	"tanda/backend/shop"
)

const (
	odsContentPart  = "content.xml"
	odsManifestPart = "META-INF/manifest.xml"
	odsSealedPart   = "encrypted-package" // all the other parts, as newer LibreOffice encrypts them
)

// odsRangeSheet finds the sheet of an address such as Ventas.A1 or $'Año 2'.A1.
var odsRangeSheet = regexp.MustCompile(`^\$?(?:'((?:[^']|'')*)'|([^.]*))\.`)

// odsIndex is what one pass over the content learns of its sheets, which all share that part.
type odsIndex struct {
	xml          *xmlStream
	tables       []odsTable
	hiddenStyles map[string]bool
	pivotSheets  map[string]bool
	spreadsheet  bool // as opposed to a text or a presentation
	held         int  // roughly, the bytes of the above
}

type odsTable struct {
	name, style string
	offset      int64 // of its opening tag in the content
}

func openODS(content Content, parts archive) (*Book, error) {
	if isEncryptedODS(parts) {
		return nil, shop.Fail(shop.UnsupportedFile, "sheet.ods_password", nil)
	}
	index := odsIndex{hiddenStyles: map[string]bool{}, pivotSheets: map[string]bool{}}
	switch err := parts.read(odsContentPart, index.load); {
	case err != nil:
		return nil, err
	case !index.spreadsheet:
		return nil, unsupported(content)
	case len(index.tables) == 0:
		return nil, emptyFile()
	}
	book := &Book{}
	for _, table := range index.tables {
		book.Sheets = append(book.Sheets, Sheet{
			Name:   table.name,
			Hidden: index.hiddenStyles[table.style],
			Pivot:  index.pivotSheets[table.name],
			Rows:   stream(func(emit func(Row) bool) error { return table.read(parts, emit) }),
		})
	}
	return book, nil
}

func isEncryptedODS(parts archive) bool {
	var manifest struct {
		Keys []struct{} `xml:"file-entry>encryption-data"`
	}
	return parts.has(odsSealedPart) || parts.decode(odsManifestPart, &manifest) == nil && len(manifest.Keys) > 0
}

// read skips the sheets before this one without parsing them.
func (t odsTable) read(parts archive, emit func(Row) bool) error {
	return parts.read(odsContentPart, func(part io.Reader) error {
		if _, err := io.CopyN(io.Discard, part, t.offset); err != nil {
			return err
		}
		reader := odsTableReader{xml: newXMLStream(part)}
		return reader.read(emit)
	})
}

// load reads to the end of the content, so damage anywhere is found before any row is given out.
func (index *odsIndex) load(content io.Reader) error {
	x := newXMLStream(content)
	index.xml = x
	x.child(0)
	for root := x.depth; x.child(root); {
		switch {
		case x.is("automatic-styles"):
			x.each("style", index.readStyle)
		case x.is("body"):
			x.each("spreadsheet", index.readSpreadsheet)
		}
	}
	return x.finish()
}

func (index *odsIndex) readStyle() {
	x := index.xml
	if string(odsAttribute(x.attributes, "family")) != "table" {
		return
	}
	name := index.keep("name")
	x.each("table-properties", func() {
		index.hiddenStyles[name] = string(odsAttribute(x.attributes, "display")) == "false"
	})
}

func (index *odsIndex) readSpreadsheet() {
	x := index.xml
	index.spreadsheet = true
	for spreadsheet := x.depth; x.child(spreadsheet); {
		switch {
		case x.is("table"):
			index.tables = append(index.tables, odsTable{name: index.keep("name"), style: index.keep("style-name"), offset: x.start})
		case x.is("data-pilot-tables"):
			x.each("data-pilot-table", func() {
				if sheet := odsRangeSheet.FindStringSubmatch(index.keep("target-range-address")); sheet != nil {
					index.pivotSheets[strings.ReplaceAll(sheet[1], "''", "'")+sheet[2]] = true
				}
			})
		}
	}
}

// keep returns an attribute of the element just entered, and holds the index to a bounded size.
func (index *odsIndex) keep(name string) string {
	const overhead = 256 // generous for a Sheet or a map's entry
	x := index.xml
	value := x.appendUnescaped(nil, odsAttribute(x.attributes, name))
	index.held += len(value) + overhead
	if index.held > maxIndexPart {
		x.fail(tooMuchData())
	}
	return strings.ToValidUTF8(string(value), "\uFFFD")
}

// odsAttribute returns the value of an attribute with any prefix, or nil.
func odsAttribute(attributes []byte, name string) []byte {
	for key, value, rest := cutAttribute(attributes); len(key) > 0; key, value, rest = cutAttribute(rest) {
		if string(localName(key)) == name {
			return value
		}
	}
	return nil
}

func localName(key []byte) []byte { return key[bytes.IndexByte(key, ':')+1:] }
