package sheet

import (
	"bytes"
	"slices"
)

// odsTableReader makes one pass over a table of an .ods file.
type odsTableReader struct {
	xml      *xmlStream
	merges   mergeFiller
	row      rowBuilder
	cell     odsCell
	unpacked int64 // the bytes of the values so far, with every repeat spelled out
}

func (r *odsTableReader) read(emit func(Row) bool) error {
	x := r.xml
	x.child(0)
	for parent, number := x.depth, 1; parent > 0; {
		switch {
		case !x.child(parent):
			parent--
		case x.is("table-header-rows"), x.is("table-row-group"), x.is("table-rows"):
			parent++
		case x.is("table-row"):
			repeats := r.count(odsAttribute(x.attributes, "number-rows-repeated"))
			if err := r.readRow(number, repeats); err != nil {
				return err
			}
			if more, err := r.emitRow(repeats, emit); !more {
				return err
			}
			number = min(number+repeats, maxRows+1)
		}
	}
	return x.err
}

// readRow gathers a row, and refuses it at once if its repeats would pass a limit.
func (r *odsTableReader) readRow(number, repeats int) error {
	const cellSize = 8 // besides its text
	x := r.xml
	r.row.start(number)
	for row, column := x.depth, 0; x.child(row); {
		if !x.is("table-cell") && !x.is("covered-table-cell") {
			continue
		}
		cell, width, height := r.readCell()
		for i := 0; i < width && cell.Kind != Empty; i++ {
			if err := r.row.put(column+i, cell); err != nil {
				return err
			}
			if height > 1 {
				r.merges.ahead = append(r.merges.ahead, merge{column: column + i, top: number, bottom: number + height - 1})
			}
			r.unpacked += int64(cellSize+len(cell.Text)) * int64(repeats)
		}
		column = min(column+width, maxWidth)
	}
	switch {
	case x.err != nil:
		return x.err
	case len(r.row.Cells) > 0 && number+repeats-1 > maxRows:
		return tooManyRows()
	case r.unpacked > maxUnpacked:
		return tooMuchData()
	}
	return nil
}

// emitRow gives out the row that was just gathered, and then its repeats.
func (r *odsTableReader) emitRow(repeats int, emit func(Row) bool) (more bool, err error) {
	if len(r.row.Cells) == 0 {
		return true, nil
	}
	var own []Cell // without what merges add, which may end among the repeats
	if repeats > 1 {
		own = slices.Clone(r.row.Cells)
	}
	for range repeats {
		if err := r.merges.fill(&r.row); err != nil || !emit(r.row.Row) {
			return false, err
		}
		r.row.start(r.row.Number + 1)
		r.row.Cells = append(r.row.Cells, own...)
	}
	return true, nil
}

// count reads how often something is repeated: once if the file does not say, and at most just past every limit.
func (r *odsTableReader) count(digits []byte) int {
	if len(digits) == 0 {
		return 1
	}
	if n, ok := wholeNumber(digits); ok {
		return min(max(n, 1), maxRows+1)
	}
	if len(bytes.Trim(digits, "0123456789")) > 0 {
		r.xml.fail(errMalformed)
	}
	return maxRows + 1
}
