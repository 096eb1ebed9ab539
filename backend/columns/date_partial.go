package columns

import (
	"strconv"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// dateForm is the way in which a cell gives a date.
type dateForm int

const (
	noDate       dateForm = iota
	wholeDate             // 13/03/2026
	yearlessDate          // 13 de marzo
	monthOnly             // 2019-11
	relativeDate          // hace 2 semanas
)

// leapYear stands in for a missing year, since it has every day.
const leapYear = 2000

// writtenDate is a date as far as its cell gives it. A month is given as its first day.
type writtenDate struct {
	dateCell
	form dateForm
	age  age
}

func readWrittenDate(cell sheet.Cell) writtenDate {
	const longest = 60
	if whole := readDateCell(cell); whole.readable() {
		return writtenDate{dateCell: whole, form: wholeDate}
	}
	if cell.Kind != sheet.Text || len(cell.Text) > longest {
		return writtenDate{}
	}
	text := normalizeDigits(cell.Text)
	if age, ok := parseAge(text); ok {
		return writtenDate{form: relativeDate, age: age}
	}
	text, clock, _, _ := cutClock(strings.Replace(text, ": ", " ", 1)) // that colon ends a label
	written := parsePartialDate(text)
	if !written.readable() {
		return writtenDate{}
	}
	written.clock = clock
	return written
}

// givesDate reports whether a cell is a date, whole or not. It suits a column whose header says so: "4/5" passes too.
func givesDate(cell sheet.Cell) bool {
	form := readWrittenDate(cell).form
	return form == wholeDate || form != noDate && !isAmount(cell)
}

// isPartialDate reports whether a cell is a date that is not whole, and could be nothing else.
func isPartialDate(cell sheet.Cell) bool {
	written := readWrittenDate(cell)
	if written.form == yearlessDate {
		_, month, _ := dateParts(cell.Text)
		return month != 0
	}
	return written.form > wholeDate && !isAmount(cell)
}

// parsePartialDate reads a date that lacks its year or its day, or that a site has put words around.
func parsePartialDate(text string) writtenDate {
	numbers, month, ok := dateParts(text)
	at := func(i int) int { n, _ := strconv.Atoi(numbers[i]); return n }
	isYear := func(i int) bool { return len(numbers[i]) == 4 }
	ofMonth := func(year, month int) writtenDate {
		return writtenDate{dateCell: unambiguousDate(year, month, 1), form: monthOnly}
	}
	switch {
	case !ok:
	case len(numbers) == 1 && month != 0 && (isYear(0) || isShortMonthAndYear(text)):
		return ofMonth(yearOf(numbers[0]), month)
	case len(numbers) == 1 && month != 0:
		return writtenDate{dateCell: unambiguousDate(leapYear, month, at(0)), form: yearlessDate}
	case len(numbers) != 2 || month != 0:
		return writtenDate{dateCell: dateOfParts(numbers, month), form: wholeDate}
	case isYear(0):
		return ofMonth(at(0), at(1))
	case isYear(1):
		return ofMonth(at(1), at(0))
	default:
		either := dateCell{dayFirst: dayOf(leapYear, at(1), at(0)), monthFirst: dayOf(leapYear, at(0), at(1))}
		return writtenDate{dateCell: either, form: yearlessDate}
	}
	return writtenDate{}
}

// isShortMonthAndYear recognises "mar-26", as Excel shows a month. It shows a day as "26-mar".
func isShortMonthAndYear(text string) bool {
	name, year, found := strings.Cut(strings.TrimSpace(text), "-")
	return found && len(year) == 2 && allDigits(year) && monthNamed(fold(name)) != 0
}

// dateParts is splitDate for a text that may also have the words that sites write around a date.
func dateParts(text string) (numbers []string, month int, ok bool) {
	return splitDate(nil, text, dateWords().Around)
}

func (w writtenDate) precision() shop.DatePrecision {
	if w.form == monthOnly {
		return shop.ToTheMonth
	}
	return w.age.precision
}
