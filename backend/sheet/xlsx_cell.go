package sheet

import (
	"bytes"
	"strconv"
)

// cellAttributes are those of a <c> element.
type cellAttributes struct {
	column, row int // row is 0 if it has no reference
	style       int
	valueType   []byte
}

var inlineString = []byte("inlineStr")

func (a *cellAttributes) set(key byte, value []byte) {
	switch key {
	case 'r':
		if column, row, ok := parseReference(value); ok {
			a.column, a.row = column, row
		}
	case 's':
		a.style, _ = wholeNumber(value)
	case 't':
		a.valueType = value
	}
}

// cell gives a written value its type. It may overwrite the value.
func (w *workbook) cell(attributes *cellAttributes, written []byte) (Cell, error) {
	if len(written) == 0 {
		return Cell{}, nil
	}
	switch value := bytes.TrimSpace(written); string(attributes.valueType) {
	case "s":
		index, isIndex := wholeNumber(value)
		text, found := w.strings.at(index)
		if !isIndex || !found {
			return Cell{}, errMalformed
		}
		return textCell(text), nil
	case "", "n":
		if cell, ok := w.numberCell(value, attributes.style); ok {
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
	return textCell(string(unescapeText(written))), nil
}
