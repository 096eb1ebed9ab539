package columns

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/xuri/excelize/v2"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// moment is a date cell read both ways. The two agree unless the date is written like 03/04/2026.
type moment struct {
	dayFirst, monthFirst Day
	clock                Clock
}

func (m moment) readable() bool { return m.dayFirst != 0 || m.monthFirst != 0 }

func (m moment) day(order shop.DateOrder) Day {
	if order == shop.MonthFirst {
		return m.monthFirst
	}
	return m.dayFirst
}

func certain(year, month, day int) moment {
	d := dayOf(year, month, day)
	return moment{dayFirst: d, monthFirst: d}
}

func readMoment(cell sheet.Cell) moment {
	switch cell.Kind {
	case sheet.Date:
		return momentAt(cell.Time)
	case sheet.Number:
		return momentOfNumber(cell.Number)
	case sheet.Text:
		text := plainFigures(cell.Text)
		if m := parseMoment(text); m.readable() {
			return m
		}
		if m := parseMoment(respell(text)); m.readable() {
			return m
		}
	default:
	}
	return moment{}
}

// respellings turn the rarer ways to write a date into the usual ones, which are thus spared their cost.
var respellings = []struct {
	rare  *regexp.Regexp
	usual string
}{
	{regexp.MustCompile(`^(\d{8})T(\d\d)(\d\d)(\d\d)`), "$1 $2:$3:$4"},    // 20260313T173000
	{regexp.MustCompile(`\b2\.(0\d\d)\b`), "2$1"},                         // 13 de marzo de 2.026
	{regexp.MustCompile(` (\d\d?)\.(\d\d)\.(\d\d)(\D*)$`), " $1:$2:$3$4"}, // 17.30.05
	{regexp.MustCompile(` (\d\d?)[.hH](\d\d)(\D*)$`), " $1:$2$3"},         // 17.30, 17h30
	{regexp.MustCompile(`(?i) (\d\d?) ?(h|hs|hrs?|horas)\.?$`), " $1:00"}, // 17 hrs
}

func respell(text string) string {
	const longestDate = 80
	if len(text) > longestDate || !strings.ContainsFunc(text, isDigit) {
		return ""
	}
	for _, r := range respellings {
		text = r.rare.ReplaceAllString(text, r.usual)
	}
	return text
}

func momentAt(t time.Time) moment {
	m := certain(t.Year(), int(t.Month()), t.Day())
	m.clock = clockAt(t)
	return m
}

// momentOfNumber reads 20260313, or a date that has lost its format and shows as 46094.
func momentOfNumber(number float64) moment {
	const serialOf1990, serialOf2064 = 32874, 59902
	if number >= serialOf1990 && number < serialOf2064 {
		t, _ := excelize.ExcelDateToTime(number, false) // fails only below zero
		return momentAt(t.Round(time.Second))
	}
	if n := int(number); float64(n) == number {
		return certain(n/10000, n/100%100, n%100)
	}
	return moment{}
}

func parseMoment(text string) moment {
	if !strings.ContainsAny(text, "/- ") {
		if number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
			return momentOfNumber(number)
		}
	}
	before, clock, after, ok := cutClock(text)
	if !ok {
		return moment{}
	}
	m := parseDate(before)
	if !m.readable() && after != "" { // "10:30 13/03/2026", or "Fri Mar 13 10:30:00 2026"
		m = parseDate(before + " " + after)
	}
	m.clock = clock
	return m
}

// parseDate reads three numbers, or two and a month's name. A date with no year is unreadable.
func parseDate(text string) moment {
	numbers, month := make([]string, 0, 4), 0
	for token, rest := cutToken(text); token != ""; token, rest = cutToken(rest) {
		if isDigit(rune(token[0])) {
			numbers = append(numbers, token)
			continue
		}
		word := fold(token)
		if named := monthNamed(word); named != 0 {
			month = named // the last one, since "mar" is also Tuesday
		} else if word != "" && !cellWords().DateFillers.has(word) {
			return moment{}
		}
	}
	at := func(i int) int { n, _ := strconv.Atoi(numbers[i]); return n }
	switch {
	case len(numbers) == 1 && month == 0 && len(numbers[0]) == len("20260313"):
		return momentOfNumber(float64(at(0)))
	case len(numbers) == 2 && month != 0 && len(numbers[0]) == 4:
		return certain(at(0), month, at(1))
	case len(numbers) == 2 && month != 0:
		return certain(yearOf(numbers[1]), month, at(0))
	case len(numbers) == 3 && len(numbers[0]) == 4:
		return certain(at(0), at(1), at(2))
	case len(numbers) == 3:
		year := yearOf(numbers[2])
		return moment{dayFirst: dayOf(year, at(1), at(0)), monthFirst: dayOf(year, at(0), at(1))}
	}
	return moment{}
}

// cutToken takes a text's first run of digits or of letters.
func cutToken(text string) (token, rest string) {
	isLetter := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }
	for start, r := range text {
		if isDigit(r) {
			return cutDigits(text[start:])
		}
		if r >= 'A' && isLetter(r) {
			rest = strings.TrimLeftFunc(text[start:], isLetter)
			return text[start : len(text)-len(rest)], rest
		}
	}
	return "", ""
}

func monthNamed(word string) int {
	return 1 + slices.IndexFunc(cellWords().Months, func(names phrases) bool { return names.has(word) })
}

func yearOf(digits string) int {
	year, _ := strconv.Atoi(digits)
	switch {
	case len(digits) != 2:
		return year
	case year < 70:
		return 2000 + year
	}
	return 1900 + year
}
