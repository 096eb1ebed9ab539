package sheet

import (
	"bytes"
	"strconv"
)

// worksheetReader makes one pass over a worksheet.
type worksheetReader struct {
	book   *workbook
	xml    *xmlStream
	merges mergeFiller
	row    rowBuilder
	value  []byte // of the current cell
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
	x.child(0)
	for x.child(inWorksheet) {
		if !x.is("sheetData") {
			continue
		}
		for x.child(inSheetData) {
			if !x.is("row") {
				continue
			}
			if err := r.readRow(); err != nil {
				return err
			}
			if !emit(r.row.Row) {
				return nil
			}
		}
	}
	return x.finish()
}

func (r *worksheetReader) readRow() error {
	x := r.xml
	number, numbered := wholeNumber(attribute(x.attributes, "r"))
	if !numbered || number == 0 {
		number = r.row.Number + 1
	}
	r.row.start(number)
	for column := -1; x.child(inRow); {
		if x.is("row") { // the row before it was never closed
			return errMalformed
		}
		if !x.is("c") {
			continue
		}
		column++
		var style int
		var valueType string
		for key, value, rest := cutAttribute(x.attributes); len(key) > 0; key, value, rest = cutAttribute(rest) {
			switch string(key) {
			case "r":
				if c, row, ok := parseReference(value); ok {
					column, r.row.Number = c, row
				}
			case "s":
				style, _ = wholeNumber(value)
			case "t":
				valueType = string(value)
			}
		}
		cell, err := r.readCell(valueType, style)
		if err == nil {
			err = r.row.put(column, cell)
		}
		if err != nil {
			return err
		}
	}
	if x.err != nil {
		return x.err
	}
	if r.row.Number > maxRows {
		return tooManyRows()
	}
	return r.merges.fill(&r.row)
}

func (r *worksheetReader) readCell(valueType string, style int) (Cell, error) {
	x := r.xml
	r.value = r.value[:0]
	for x.child(inCell) {
		switch {
		case x.is("v"):
			r.value = x.appendText(r.value[:0])
		case x.is("is"):
			r.value, valueType = appendRichText(r.value[:0], x), "inlineStr"
		}
	}
	if x.err != nil || len(r.value) == 0 {
		return Cell{}, x.err
	}
	switch value := bytes.TrimSpace(r.value); valueType {
	case "s":
		index, isIndex := wholeNumber(value)
		text, found := r.book.strings.at(index)
		if !isIndex || !found {
			return Cell{}, errMalformed
		}
		return textCell(text), nil
	case "", "n":
		if cell, ok := r.book.numberCell(value, style); ok {
			return cell, nil
		}
	case "d":
		if cell, ok := isoCell(string(value)); ok {
			return cell, nil
		}
	case "b":
		if truth, _ := strconv.ParseBool(string(value)); truth {
			return Cell{Kind: Bool, Number: 1}, nil
		}
		return Cell{Kind: Bool}, nil
	case "e":
		return Cell{Kind: Error, Text: string(unescapeText(value))}, nil
	}
	return textCell(string(unescapeText(r.value))), nil
}
