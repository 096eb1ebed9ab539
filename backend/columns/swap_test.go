package columns

import (
	"testing"
	"time"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func TestDatesThatExcelSwappedAreNoticed(t *testing.T) {
	const dayFirst, monthFirst = "02/01/2006", "01/02/2006"
	// opened is what Excel makes of a date, written one way and read another.
	opened := func(written, read string) func(time.Time) sheet.Cell {
		return func(day time.Time) sheet.Cell {
			if taken, err := time.Parse(read, day.Format(written)); err == nil {
				return sheet.Cell{Kind: sheet.Date, Time: taken}
			}
			return text(day.Format(written))
		}
	}
	typedAfter := func(last int) func(time.Time) sheet.Cell {
		return func(day time.Time) sheet.Cell {
			if day.Day() > last {
				return text(day.Format(dayFirst))
			}
			return sheet.Cell{Kind: sheet.Date, Time: day}
		}
	}
	for _, c := range []struct {
		name   string
		days   int
		cell   func(time.Time) sheet.Cell
		chosen shop.DateOrder
		want   shop.Code
	}{
		{name: "a month", days: 31, cell: opened(dayFirst, monthFirst), want: shop.DamagedFile},
		{name: "a month, the other way", days: 31, cell: opened(monthFirst, dayFirst), want: shop.DamagedFile},
		{name: "two years", days: 730, cell: opened(dayFirst, monthFirst), want: shop.DamagedFile},
		{name: "her word", days: 31, cell: opened(dayFirst, monthFirst), chosen: shop.DayFirst},
		{name: "a sound third of February among texts of March", days: 20, cell: func(day time.Time) sheet.Cell {
			if day.Day() > 12 {
				return text(day.Format(dayFirst))
			} else if day.Day() == 1 {
				return sheet.Cell{Kind: sheet.Date, Time: time.Date(2026, time.February, 3, 0, 0, 0, 0, time.UTC)}
			}
			return sheet.Cell{}
		}},
		{name: "read as written", days: 730, cell: opened(dayFirst, dayFirst)},
		{name: "sound dates up to the 12th, then text", days: 31, cell: typedAfter(12)},
		{name: "sound dates, and text at each month's end", days: 730, cell: typedAfter(25)},
	} {
		var evidence Evidence
		for i := range c.days {
			cell := c.cell(time.Date(2026, time.March, 1+i, 0, 0, 0, 0, time.UTC))
			evidence.noteDate(readDateCell(cell), cell, i+2)
		}
		if _, err := evidence.Verdict(Conventions{DateOrder: c.chosen}, Conventions{}); shop.CodeOf(err) != c.want {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}
