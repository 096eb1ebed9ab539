package columns

import (
	"cmp"

	"tanda/backend/sheet"
)

type stretch struct{ first, rows int }

// noteWidth looks for a column that was put in partway down, which moves the amount away from its header.
func (s *Survey) noteWidth(r *Reader, row sheet.Row) {
	const habit = 10
	if r.record.Fault != "" || !r.record.Amount.Valid || len(r.moved) > 0 {
		return
	}
	if width := len(r.first.Headers); len(row.Cells) != width+1 || !isAmount(row.Cells[width]) {
		s.wider = stretch{}
		return
	}
	s.wider = stretch{cmp.Or(s.wider.first, row.Number), s.wider.rows + 1}
	if s.wider.rows == habit {
		s.widensAt = cmp.Or(s.widensAt, s.wider.first)
	}
}

// WidensAt returns the row from which a surveyed sheet's sales have one more figure than it has headers, or 0.
func (t Table) WidensAt() int { return t.widensAt }
