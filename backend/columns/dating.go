package columns

import (
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Dating is what it takes to date the rows whose own cell does not give a whole date.
type Dating struct {
	Title  string // the date of every row of a sheet with no column for it, as written
	Month  int    // that bare day numbers are of, until a heading names another
	Rising bool   // those numbers go up, so a long fall starts another month

	Year    int  // of the first date that has none
	InOrder bool // so the year turns where December meets January
	First   Day  // roughly that first date, by which a later file needs no question

	Months bool // a month with no day is a date
	Saved  Day  // what relative dates count from, if the sheet has them and no column says when it was scraped

	Fill       bool // a row with no date has that of the row above
	FillChosen bool // by the owner
}

// Relative reports whether the dates say how long ago, and so change from one scrape to the next.
func (d Dating) Relative() bool { return d.Saved != 0 }

// YearSigns is what a table's top shows of the dates that have no year.
type YearSigns struct {
	Example string // the first of them; empty if there are none
	Row     int
	Day     Day // that date in some year
	Last    Day // likewise the last of them
	Stated  int // the year that the title or the other dates give, or 0
}

// GuessDating returns all of a table's dating but its year and whether it is filled.
func (t Table) GuessDating(layout Layout, saved Day) (Dating, YearSigns) {
	var dating Dating
	cells := t.dateCells(layout)
	if !layout.Has(shop.FieldDate) && !layout.Reviews {
		dating.Title = t.titleDate()
		if dating.Title == "" && len(t.Sample) > 0 && layout.Has(shop.FieldTotal) {
			dating.Title = headingDate(t.Sample[0])
		}
		cells = []numberedCell{{textCell(dating.Title), max(t.HeaderRow, 1)}}
	}
	dating.Month = t.monthOfDayNumbers(cells)
	dating.Rising = dating.Month != 0 && daysRise(cells)
	var (
		signs    YearSigns
		forms    = map[dateForm]int{}
		yearless []dateCell
	)
	for _, cell := range cells {
		written := readWrittenDate(inMonth(cell.Cell, dating.Month))
		forms[written.form]++
		switch {
		case written.form == wholeDate && signs.Stated == 0:
			signs.Stated = written.either().year()
		case written.form == yearlessDate:
			yearless = append(yearless, written.dateCell)
			if signs.Example == "" {
				signs.Example, signs.Row = cell.String(), cell.row
			}
		}
	}
	// Among days, a lone month is a heading or a subtotal. And "ayer" in a book was typed on no known day.
	dating.Months = layout.Reviews || forms[monthOnly]*2 > len(cells)
	if layout.Reviews && forms[relativeDate] > 0 {
		dating.Saved = saved
	}
	// A stray one among what is no date at all is not worth a question.
	if len(yearless) == 0 || len(yearless)*2 < forms[noDate] {
		return dating, YearSigns{}
	}
	order := likelyOrder(yearless)
	signs.Day, signs.Last = yearless[0].preferring(order), yearless[len(yearless)-1].preferring(order)
	dating.InOrder = inOrder(yearless, order)
	switch {
	case layout.Reviews && len(yearless)+forms[noDate] < len(cells): // sites leave out the year of what is recent
		signs.Stated = signs.Day.LatestBy(saved).year()
	case signs.Stated == 0:
		signs.Stated = t.titleYear()
	}
	return dating, signs
}

type numberedCell struct {
	sheet.Cell
	row int
}

func (t Table) dateCells(layout Layout) (cells []numberedCell) {
	for _, row := range t.Sample {
		if cell := cellAt(row, layout.Column(shop.FieldDate)); !isBlank(cell) {
			cells = append(cells, numberedCell{cell, row.Number})
		}
	}
	return cells
}

func likelyOrder(dates []dateCell) shop.DateOrder {
	for _, date := range dates {
		if date.dayFirst == 0 {
			return shop.MonthFirst
		}
	}
	return shop.DayFirst
}

// inOrder reports whether dates with no year go by short steps, and not more than once around the calendar.
func inOrder(dates []dateCell, order shop.DateOrder) bool {
	previous, travelled := dates[0].preferring(order), 0
	for _, date := range dates[1:] {
		day := date.preferring(order).NearestTo(previous)
		step := DaysApart(day, previous)
		if step > longestStep {
			return false
		}
		previous, travelled = day, travelled+step
	}
	return travelled <= 366
}
