package sheet

import (
	"cmp"
	"math"
)

const (
	rkCellSize = 6 // a style and a number
	numError   = 0x24
)

var xlsErrors = map[byte]string{
	0x00: "#NULL!", 0x07: "#DIV/0!", 0x0F: "#VALUE!", 0x17: "#REF!", 0x1D: "#NAME?", numError: "#NUM!", 0x2A: "#N/A",
}

// A formula's result is a float, unless its top two bytes are all ones. Its low byte is then one of these.
const (
	textResult = iota
	boolResult
	errorResult
	emptyResult
)

// putCells reads the next record, which holds cells, into its row.
func (w *xlsBook) putCells(r *biffReader, row *rowBuilder) error {
	r.next()
	r.skip(2) // the row
	for column := r.word(); ; column++ {
		cell := w.cell(r)
		if r.err != nil {
			return r.err
		}
		if err := row.put(column, cell); err != nil || r.kind != recMulRK || len(r.body) < rkCellSize {
			return err
		}
	}
}

func (w *xlsBook) cell(r *biffReader) Cell {
	switch style := r.word(); r.kind {
	case recLabelSST:
		if index := r.field(4); index < uint64(len(w.strings)) {
			return textCell(w.strings[index])
		}
	case recLabel, recRString:
		return textCell(r.text(r.word()))
	case recNumber:
		return w.numberCell(math.Float64frombits(r.field(8)), style)
	case recRK, recMulRK:
		return w.numberCell(unpackRK(uint32(r.field(4))), style)
	case recBoolErr:
		value, isError := byte(r.field(1)), r.field(1) != 0
		if isError {
			return xlsErrorCell(value)
		}
		return xlsBoolCell(value)
	case recFormula:
		return w.cachedResult(r, style)
	}
	r.fail()
	return Cell{}
}

func (w *xlsBook) cachedResult(r *biffReader, style int) Cell {
	result := r.field(8)
	if result>>48 != 0xFFFF {
		return w.numberCell(math.Float64frombits(result), style)
	}
	switch value := byte(result >> 16); byte(result) {
	case boolResult:
		return xlsBoolCell(value)
	case errorResult:
		return xlsErrorCell(value)
	case emptyResult:
		return Cell{}
	case textResult:
		for r.next() && continuesFormula(r.kind) {
			r.body = nil
		}
		if r.kind == recString {
			return textCell(r.text(r.word()))
		}
	}
	r.fail()
	return Cell{}
}

// continuesFormula reports whether a record may stand between a formula and the STRING with its result.
func continuesFormula(kind uint16) bool {
	return kind == recSharedFormula || kind == recArray || kind == recTable || kind == recContinue
}

func (w *xlsBook) numberCell(n float64, style int) Cell {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return xlsErrorCell(numError)
	}
	return w.styles.at(style).cell(n, w.from1904)
}

// unpackRK reads 30 bits that are a whole number or the top of a float, in units or in hundredths.
func unpackRK(rk uint32) float64 {
	const hundredths, whole = 1, 2
	n := math.Float64frombits(uint64(rk&^(hundredths|whole)) << 32)
	if rk&whole != 0 {
		n = float64(int32(rk) >> 2)
	}
	if rk&hundredths != 0 {
		n /= 100
	}
	return n
}

func xlsBoolCell(value byte) Cell { return Cell{Kind: Bool, Number: float64(min(value, 1))} }

func xlsErrorCell(code byte) Cell { return Cell{Kind: Error, Text: cmp.Or(xlsErrors[code], "#N/A")} }
