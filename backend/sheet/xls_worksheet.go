package sheet

import (
	"cmp"
	"slices"
)

const dialogFlag = 0x10 // of WSBOOL

// xlsSheet is one tab's records, with an index that puts its cells in row order.
type xlsSheet struct {
	book    *xlsBook
	records []byte
	cells   []cellRecord
	merges  []merge
	pivot   bool
	dialog  bool
}

// cellRecord is the place of a record that holds one or more cells.
type cellRecord struct{ row, offset uint32 }

func (s *xlsSheet) index() error {
	r := &biffReader{rest: s.records}
	if !r.next() || r.kind != recBOF {
		return errMalformed
	}
	for depth := 1; depth > 0; {
		offset := len(s.records) - len(r.rest)
		switch {
		case !r.next():
			return r.err
		case r.kind == recBOF: // an embedded chart, which keeps its points in cell records of its own
			depth++
		case r.kind == recEOF:
			depth--
		case depth == 1:
			s.note(r, offset)
		}
	}
	slices.SortStableFunc(s.cells, func(a, b cellRecord) int { return cmp.Compare(a.row, b.row) })
	slices.SortFunc(s.merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
	return nil
}

func (s *xlsSheet) note(r *biffReader, offset int) {
	switch r.kind {
	case recLabelSST, recLabel, recRString, recNumber, recRK, recMulRK, recBoolErr, recFormula:
		s.cells = append(s.cells, cellRecord{row: uint32(r.word()), offset: uint32(offset)})
	case recMergeCells:
		for count := r.word(); count > 0 && r.err == nil; count-- {
			top, bottom, column, _ := r.word(), r.word(), r.word(), r.word()
			if bottom > top {
				s.merges = append(s.merges, merge{column: column, top: top + 1, bottom: bottom + 1})
			}
		}
	case recSxView:
		s.pivot = true
	case recWsBool:
		s.dialog = r.field(1)&dialogFlag != 0
	}
}

func (s *xlsSheet) read(emit func(Row) bool) error {
	var row rowBuilder
	var r biffReader
	merges := mergeFiller{ahead: s.merges}
	for cells := s.cells; len(cells) > 0; {
		current := cells[0].row
		row.start(int(current) + 1)
		for ; len(cells) > 0 && cells[0].row == current; cells = cells[1:] {
			r.rest = s.records[cells[0].offset:]
			if err := s.book.putCells(&r, &row); err != nil {
				return err
			}
		}
		if err := merges.fill(&row); err != nil {
			return err
		}
		if !emit(row.Row) {
			break
		}
	}
	return nil
}
