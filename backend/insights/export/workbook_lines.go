package export

import (
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// lineSheets streams lines, and starts another sheet when one is full.
type lineSheets struct {
	*book
	name    string
	columns []column
	maxRows int

	stream *excelize.StreamWriter
	sheets int
	row    int // the last one written
	cells  []any
}

func (l *lineSheets) begin() (err error) {
	name := l.name
	if l.sheets++; l.sheets > 1 {
		name = fmt.Sprint(name, " ", l.sheets)
	}
	l.row, l.cells = 1, make([]any, len(l.columns))
	l.stream, err = newTableSheet(l.book, name, l.columns)
	return err
}

func (l *lineSheets) add(line *record) error {
	if l.row == l.maxRows {
		if err := errors.Join(l.end(), l.begin()); err != nil {
			return err
		}
	}
	for i, column := range l.columns {
		l.cells[i] = l.cell(column.kind, column.value(line))
	}
	l.row++
	return l.stream.SetRow(reference(1, l.row), l.cells)
}

func (l *lineSheets) end() error { return endTable(l.stream, len(l.columns), l.row) }
