package columns

import (
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// completeHeader fills the gaps in the lower row of a header of two. A column that belongs to no group is named only in the upper.
func (t Table) completeHeader(header sheet.Row) sheet.Row {
	if len(t.Above) == 0 {
		return header
	}
	upper := t.Above[len(t.Above)-1]
	if upper.Number != header.Number-1 || filled(upper.Cells) < 2 || hasFigure(upper) {
		return header
	}
	cells := make([]sheet.Cell, max(len(header.Cells), len(upper.Cells)))
	copy(cells, header.Cells)
	for column, cell := range upper.Cells {
		if cells[column].Kind == sheet.Empty && len(t.Values(column)) > 0 {
			cells[column] = cell
		}
	}
	header.Cells = cells
	if header.Fields > 0 {
		header.Fields = max(header.Fields, len(cells))
	}
	return header
}

// alignHeader moves a text file's header one column right, if every row starts with a cell that it has no name for.
// Statistics programs number their rows so.
func (t Table) alignHeader(header sheet.Row) sheet.Row {
	if header.Fields == 0 || slices.ContainsFunc(t.Sample, func(row sheet.Row) bool { return row.Fields != header.Fields+1 }) {
		return header
	}
	moved := sheet.Row{Number: header.Number, Cells: slices.Concat([]sheet.Cell{{}}, header.Cells), Fields: header.Fields + 1}
	if t.namesOverTheirValues(moved) > t.namesOverTheirValues(header) {
		return moved
	}
	return header
}

// namesOverTheirValues counts the names of dates and amounts that stand over such values.
func (t Table) namesOverTheirValues(header sheet.Row) int {
	count := 0
	for column, cell := range header.Cells {
		values := t.Values(column)
		if IsKnownHeader(shop.FieldDate, cell.Text) && share(values, isDate) > 0.5 ||
			IsKnownHeader(shop.FieldTotal, cell.Text) && share(values, isAmount) > 0.5 {
			count++
		}
	}
	return count
}

// isShifted reports a row of a text file whose cells are no longer under their names, and so say nothing of their columns.
// A cell past the header that starts with a space is only the rest of a comment with a comma.
func (t Table) isShifted(row sheet.Row) bool {
	return t.width > 0 && len(row.Cells) > t.width && !strings.HasPrefix(row.Cells[t.width].Text, " ")
}
