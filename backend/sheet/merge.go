package sheet

import "slices"

// merge is the first column of a range that is merged down.
type merge struct{ column, top, bottom int }

// mergeFiller repeats the values of merged ranges, as the rows of one pass go by.
type mergeFiller struct {
	ahead []merge // in order of top
	open  []openMerge
}

type openMerge struct {
	merge
	value Cell
}

func (f *mergeFiller) fill(row *rowBuilder) error {
	if len(row.Cells) == 0 {
		return nil
	}
	f.open = slices.DeleteFunc(f.open, func(m openMerge) bool { return m.bottom < row.Number })
	for _, m := range f.open {
		if err := row.put(m.column, m.value); err != nil {
			return err
		}
	}
	for ; len(f.ahead) > 0 && f.ahead[0].top <= row.Number; f.ahead = f.ahead[1:] {
		m := f.ahead[0]
		if m.top < row.Number || m.column >= len(row.Cells) || row.Cells[m.column].Merged {
			continue
		}
		value := row.Cells[m.column]
		value.Merged = true
		f.open = append(f.open, openMerge{m, value})
	}
	return nil
}
