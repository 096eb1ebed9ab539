package sheet

// worksheetReader makes one pass over a worksheet.
type worksheetReader struct {
	book   *workbook
	xml    *xmlStream
	merges mergeFiller
	row    rowBuilder
	column int // of the latest cell

	// These buffers serve one row or cell after another.
	plain            []plainCell
	valueType, value []byte
}

// The depths of <worksheet><sheetData><row><c>.
const (
	inWorksheet = iota + 1
	inSheetData
	inRow
	inCell
)

func (r *worksheetReader) read(emit func(Row) bool) error {
	x := r.xml
	x.source.pause = []byte("</row>")
	x.child(0)
	for x.child(inWorksheet) {
		for found := x.is("sheetData"); found; {
			var err error
			if found, err = r.nextRow(); err != nil || found && !emit(r.row.Row) {
				return err
			}
		}
	}
	return x.finish()
}

func (r *worksheetReader) nextRow() (found bool, err error) {
	x := r.xml
	attributes, cells, rest, isPlain := cutPlainRow(r.plain[:0], x.untouched(inSheetData))
	r.plain = cells
	if isPlain {
		x.skipTo(rest)
		return true, r.takePlainRow(attributes)
	}
	for x.child(inSheetData) {
		if x.is("row") {
			return true, r.readRow()
		}
	}
	return false, nil
}

func (r *worksheetReader) takePlainRow(attributes []byte) error {
	r.startRow(attributes)
	for i := range r.plain {
		if err := r.put(&r.plain[i].cellAttributes, r.plain[i].value); err != nil {
			return err
		}
	}
	return r.endRow()
}

func (r *worksheetReader) readRow() error {
	x := r.xml
	r.startRow(x.attributes)
	for x.child(inRow) {
		if x.is("row") { // the row before it was never closed
			return errMalformed
		}
		if !x.is("c") {
			continue
		}
		if err := r.readCell(); err != nil {
			return err
		}
	}
	if x.err != nil {
		return x.err
	}
	return r.endRow()
}

func (r *worksheetReader) readCell() error {
	x := r.xml
	var attributes cellAttributes
	for key, value, rest := cutAttribute(x.attributes); len(key) > 0; key, value, rest = cutAttribute(rest) {
		if len(key) == 1 {
			attributes.set(key[0], value)
		}
	}
	r.valueType = append(r.valueType[:0], attributes.valueType...) // the next move overwrites the tag
	attributes.valueType, r.value = r.valueType, r.value[:0]
	for x.child(inCell) {
		switch {
		case x.is("v"):
			r.value = x.appendText(r.value[:0])
		case x.is("is"):
			r.value, attributes.valueType = appendRichText(r.value[:0], x), inlineString
		}
	}
	if x.err != nil {
		return x.err
	}
	return r.put(&attributes, r.value)
}

func (r *worksheetReader) startRow(attributes []byte) {
	number, numbered := wholeNumber(attribute(attributes, "r"))
	if !numbered || number == 0 {
		number = r.row.Number + 1
	}
	r.row.start(number)
	r.column = -1
}

func (r *worksheetReader) put(attributes *cellAttributes, value []byte) error {
	r.column++
	if attributes.row > 0 {
		r.column, r.row.Number = attributes.column, attributes.row
	}
	cell, err := r.book.cell(attributes, value)
	if err != nil {
		return err
	}
	return r.row.put(r.column, cell)
}

func (r *worksheetReader) endRow() error {
	if r.row.Number > maxRows {
		return tooManyRows()
	}
	return r.merges.fill(&r.row)
}
