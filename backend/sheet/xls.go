package sheet

import (
	"bytes"
	"maps"
	"slices"

	"tanda/backend/shop"
)

const (
	biff8         = 0x0600
	worksheetType = 0 // of a tab that is no chart and no macro
)

// bareXLSSignatures are the BOF records of BIFF2, 3, 4, 5 and 8, when a file has no container around them.
var bareXLSSignatures = []string{
	"\x09\x00\x04\x00\x02\x00\x10\x00", "\x09\x00\x04\x00\x00\x00\x10\x00", "\x09\x00\x04\x00\x07\x00\x10\x00",
	"\x09\x02\x06\x00", "\x09\x04\x06\x00", "\x09\x08\x06\x00", "\x09\x08\x08\x00", "\x09\x08\x10\x00",
}

// xlsBook is what the sheets of an .xls file share.
type xlsBook struct {
	tabs     []xlsTab
	strings  []string
	styles   cellStyles
	from1904 bool
}

type xlsTab struct {
	name      string
	start     uint64 // of its BOF, among the workbook's records
	hidden    bool
	worksheet bool
}

func isBareXLS(head []byte) bool {
	return slices.ContainsFunc(bareXLSSignatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
}

func openBareXLS(content Content) (*Book, error) {
	records, err := readWhole(fromStart(content), content.Size())
	if err != nil {
		return nil, err
	}
	return openXLS(records)
}

func openXLS(records []byte) (*Book, error) {
	r := &biffReader{rest: records}
	r.next()
	switch version := r.word(); {
	case r.err != nil, r.kind&0xFF != recBOF&0xFF: // the BOFs of all versions share their low byte
		return nil, errMalformed
	case r.kind != recBOF, version != biff8:
		return nil, shop.Fail(shop.UnsupportedFile, "xls.too_old", nil)
	}
	var w xlsBook
	if err := w.loadShared(r); err != nil {
		return nil, err
	}
	sheets, err := w.sheets(records)
	if err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, emptyFile()
	}
	return &Book{Sheets: sheets}, nil
}

// loadShared reads the records that stand before the first sheet.
func (w *xlsBook) loadShared(r *biffReader) error {
	formatByID := maps.Clone(builtInFormats)
	var styles []int
	for r.next() && r.kind != recEOF {
		switch r.kind {
		case recBOF:
			return errMalformed
		case recFilePass:
			return shop.Fail(shop.UnsupportedFile, "xls.encrypted", nil)
		case recDate1904:
			w.from1904 = r.word() != 0
		case recFormat:
			id := r.word()
			formatByID[id] = parseNumberFormat(r.text(r.word()))
		case recXF:
			r.skip(2) // the font
			styles = append(styles, r.word())
		case recBoundSheet:
			start, visibility, kind := r.field(4), r.field(1), r.field(1)
			name := r.text(int(r.field(1)))
			w.tabs = append(w.tabs, xlsTab{name: name, start: start, hidden: visibility&3 != 0, worksheet: kind == worksheetType})
		case recSST:
			r.skip(8) // two counts, which exporters get wrong
			for r.more() {
				w.strings = append(w.strings, r.text(r.word()))
			}
		}
	}
	for _, id := range styles {
		w.styles = append(w.styles, formatByID[id])
	}
	return r.err
}

// sheets ends each tab where the next one starts, so that a sheet with no EOF cannot borrow its neighbour's.
func (w *xlsBook) sheets(records []byte) ([]Sheet, error) {
	size := uint64(len(records))
	bounds := []uint64{size}
	for _, tab := range w.tabs {
		bounds = append(bounds, tab.start)
	}
	slices.Sort(bounds)

	var sheets []Sheet
	for _, tab := range w.tabs {
		if !tab.worksheet {
			continue
		}
		if tab.start >= size {
			return nil, errMalformed
		}
		at, _ := slices.BinarySearch(bounds, tab.start)
		s := xlsSheet{book: w, records: records[tab.start:bounds[at+1]]}
		if err := s.index(); err != nil {
			return nil, err
		}
		if !s.dialog {
			sheets = append(sheets, Sheet{Name: tab.name, Hidden: tab.hidden, Pivot: s.pivot, Rows: stream(s.read)})
		}
	}
	return sheets, nil
}
