package export

import (
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// lineSheets streams lines, and starts another sheet when one is full.
type lineSheets struct {
	*book
	columns []column
	maxRows int

	stream *excelize.StreamWriter
	sheets int
	row    int // the last one written
	cells  []any
}

func (l *lineSheets) begin() (err error) {
	name := l.names.Say("export.sheet.lines", nil)
	if l.sheets++; l.sheets > 1 {
		name = fmt.Sprint(name, " ", l.sheets)
	}
	if _, err = l.NewSheet(name); err != nil {
		return err
	}
	if l.stream, err = l.NewStreamWriter(name); err != nil {
		return err
	}
	err = l.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	l.row, l.cells = 1, make([]any, len(l.columns))
	for i, column := range l.columns {
		err = errors.Join(err, l.stream.SetColWidth(i+1, i+1, column.width))
		l.cells[i] = excelize.Cell{StyleID: l.styles.heading, Value: l.names.Say(column.heading, nil)}
	}
	return errors.Join(err, l.stream.SetRow("A1", l.cells))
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

// end makes a table of the rows, which gives the header its filters.
func (l *lineSheets) end() error {
	table := excelize.Table{Range: "A1:" + reference(len(l.columns), l.row), StyleName: "TableStyleLight1"}
	return errors.Join(l.stream.AddTable(&table), l.stream.Flush())
}
