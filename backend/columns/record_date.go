package columns

import (
	"cmp"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// longestStep is the most days between two neighbouring rows that are still taken to be in order.
const longestStep = 62

// dateState is what the rows read so far say about the dates of the next.
type dateState struct {
	day       Day // the latest that was given; 0 after one that could not be read
	known     Day // the latest that could be read, so that a heading does not hide the turn of a year
	precision shop.DatePrecision
	titleRead bool

	month, dayNumber int // the latest, in a sheet of bare day numbers
}

func (r *Reader) readDate(row sheet.Row) {
	record, cell := &r.record, cellAt(row, r.date)
	if r.layout.Dating.Month != 0 {
		r.followMonth(row)
	}
	if !isBlank(cell) {
		record.Clock = r.advanceDate(inMonth(cell, r.dates.month), row)
		record.Day, record.Precision = r.dates.day, r.dates.precision
		if record.Day == 0 {
			record.Fault, record.Cell = shop.BadDate, cell.String()
		}
	}
	record.Clock = cmp.Or(readClock(cellAt(row, r.clock)), record.Clock)
}

// advanceDate makes a cell's date the latest one, and returns its time of day.
func (r *Reader) advanceDate(cell sheet.Cell, row sheet.Row) Clock {
	written, dating := readWrittenDate(cell), r.layout.Dating
	day := written.day(r.conventions.DateOrder)
	switch {
	case written.form == wholeDate:
		r.evidence.noteDate(written.dateCell, cell, row.Number)
	case written.form == yearlessDate && dating.Year != 0:
		r.evidence.noteDate(written.dateCell, cell, row.Number)
		day = r.withYear(day)
	case written.form == monthOnly && dating.Months:
	case written.form == relativeDate && dating.Relative():
		scraped := readDateCell(cellAt(row, r.layout.Column(shop.FieldScraped))).preferring(r.conventions.DateOrder)
		day = written.age.before(cmp.Or(scraped, dating.Saved))
	default:
		day, written = 0, writtenDate{}
	}
	r.dates.day, r.dates.precision = day, written.precision()
	r.dates.known = cmp.Or(day, r.dates.known)
	return written.clock
}

func (r *Reader) withYear(day Day) Day {
	dating := r.layout.Dating
	if day != 0 && dating.InOrder && r.dates.known != 0 {
		if near := day.NearestTo(r.dates.known); DaysApart(near, r.dates.known) <= longestStep {
			return near
		}
	}
	return day.InYear(dating.Year)
}

// readHeading reports whether a row of a sheet that is dated by its title starts another day.
func (r *Reader) readHeading(row sheet.Row) bool {
	title := r.layout.Dating.Title
	if title == "" {
		return false
	}
	if !r.dates.titleRead {
		r.dates.titleRead = true
		r.advanceDate(textCell(title), sheet.Row{Number: max(r.layout.HeaderRow, 1)})
	}
	heading := headingDate(row)
	if heading == "" || r.record.Comment != "" && r.comment > 0 {
		return false
	}
	r.advanceDate(textCell(heading), row)
	return true
}

// inheritDate comes last, because totals and an order's further lines are known by having no date of their own.
func (r *Reader) inheritDate() {
	record, dating := &r.record, r.layout.Dating
	if record.Day == 0 && record.Fault != shop.BadDate && (dating.Fill || dating.Title != "") {
		record.Day, record.Precision = r.dates.day, r.dates.precision
	}
}
