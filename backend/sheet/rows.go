package sheet

import (
	"iter"
	"slices"
)

// rowBuilder gathers the cells of one row after another, and holds a sheet of any format to the limits.
type rowBuilder struct {
	Row
	filled        [maxWidth]bool
	filledColumns int
	filledRows    int
	text          int // bytes, in this row
}

func (b *rowBuilder) start(number int) {
	b.Number, b.Cells, b.text = number, b.Cells[:0], 0
}

// put sets the cell of a column, counted from 0.
func (b *rowBuilder) put(column int, cell Cell) error {
	switch {
	case cell.Kind == Empty:
		return nil
	case column >= maxWidth:
		return tooManyColumns()
	case len(cell.Text) > maxCell:
		return cellTooLong(b.Number)
	}
	b.text += len(cell.Text)
	if b.text > maxRowText {
		return tooMuchText()
	}
	if !b.filled[column] {
		b.filled[column] = true
		b.filledColumns++
		if b.filledColumns > maxFilledColumns {
			return tooManyColumns()
		}
	}
	if len(b.Cells) == 0 {
		b.filledRows++
		if b.filledRows > maxRows {
			return tooManyRows()
		}
	}
	if had := len(b.Cells); had <= column {
		b.Cells = slices.Grow(b.Cells, column+1-had)[:column+1]
		clear(b.Cells[had:column])
	}
	b.Cells[column] = cell
	return nil
}

// stream makes a Sheet's Rows of a function that reads until its end, or until emit returns false.
func stream(read func(emit func(Row) bool) error) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		err := read(func(row Row) bool { return len(row.Cells) == 0 || yield(row, nil) })
		if err != nil {
			yield(Row{}, damaged(err))
		}
	}
}
