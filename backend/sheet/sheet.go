// Package sheet turns a spreadsheet file into rows of typed cells, without writing anything to disk.
package sheet

import (
	"io"
	"iter"
	"slices"
	"strings"
	"time"
)

// Kind is the type of a cell's value.
type Kind uint8

// A delimited text file has only Empty and Text cells.
const (
	Empty Kind = iota
	Text
	Number
	Date  // a day, with or without a time of day
	Clock // a time of day or a duration, with no day
	Bool
	Error
)

// Cell is one value. Its strings stay valid after the row has passed.
type Cell struct {
	Kind   Kind
	Merged bool      // the value is that of the cell above, which is merged down over this one
	Text   string    // of Text and Error; line breaks are LF
	Number float64   // of Number; 0 or 1 for Bool
	Time   time.Time // of Date and Clock: the wall clock as written, in UTC, to the nearest second
}

// Row is a row that holds something. Cells runs from column A to the row's last value, and is reused for the next row.
type Row struct {
	Number int // as a spreadsheet program shows it, from 1
	Cells  []Cell
	Fields int // how many a text file spells out, empty ones included
}

// Sheet is one tab of a book.
type Sheet struct {
	Name   string
	Hidden bool
	Pivot  bool // it holds a pivot table

	// Rows streams the sheet from its top, each time that it is ranged over.
	// A sheet that cannot be read to its end yields an error last.
	Rows iter.Seq2[Row, error]

	unmended iter.Seq2[Row, error] // the rows of a text file with its single quotes or added separators, if it has any
}

// AsHeaded returns the sheet as it was read when it showed these headers, and whether that differs. The first release left
// single quotes and added separators in the cells, and the rows that it stored are recognised only with them.
func (s Sheet) AsHeaded(headers []string) (Sheet, bool) {
	if s.unmended == nil || !slices.ContainsFunc(headers, func(header string) bool {
		return strings.HasPrefix(header, "'") || strings.TrimRight(header, string(usualSeparators)) != header
	}) {
		return s, false
	}
	s.Rows, s.unmended = s.unmended, nil
	return s, true
}

// Book is an open file.
type Book struct {
	Sheets   []Sheet
	Encoding string // of a text file
}

// Options are what a file cannot say of itself.
type Options struct {
	Password string
	Encoding string // of a text file; detected if empty
}

// Content is a file's bytes: an open file, or an upload in memory.
type Content = *io.SectionReader
