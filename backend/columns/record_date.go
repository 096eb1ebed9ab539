package columns

import (
	"cmp"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func (r *Reader) readDate(row sheet.Row) {
	record, cell := &r.record, cellAt(row, r.date)
	if !isBlank(cell) {
		m := readDateCell(cell)
		r.evidence.noteDate(m, cell, row.Number)
		record.Day, record.Clock = m.day(r.conventions.DateOrder), m.clock
		if record.Day == 0 {
			record.Fault, record.Cell = shop.BadDate, cell.String()
		}
	}
	record.Clock = cmp.Or(readClock(cellAt(row, r.clock)), record.Clock)
}
