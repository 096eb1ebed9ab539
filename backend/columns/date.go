package columns

import (
	"cmp"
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

// dateCell is a date cell read both ways. The two agree unless the date is written like 03/04/2026.
type dateCell struct {
	dayFirst, monthFirst Day
	clock                Clock
}

func (m dateCell) readable() bool { return m.dayFirst != 0 || m.monthFirst != 0 }

func (m dateCell) day(order shop.DateOrder) Day {
	if order == shop.MonthFirst {
		return m.monthFirst
	}
	return m.dayFirst
}

// preferring falls back on the other order for a date that only that one can read.
func (m dateCell) preferring(order shop.DateOrder) Day { return cmp.Or(m.day(order), m.either()) }

func (m dateCell) either() Day { return cmp.Or(m.dayFirst, m.monthFirst) }

func unambiguousDate(year, month, day int) dateCell {
	d := dayOf(year, month, day)
	return dateCell{dayFirst: d, monthFirst: d}
}

func readDateCell(cell sheet.Cell) dateCell {
	switch cell.Kind {
	case sheet.Date:
		return dateCellAt(cell.Time)
	case sheet.Number:
		return dateCellOfNumber(cell.Number)
	case sheet.Text:
		if m := parsePlainDate(cell.Text); m.readable() {
			return m
		}
		text := normalizeDigits(cell.Text)
		if m := parseDateTime(text); m.readable() {
			return m
		}
		if m := parseDateTime(respell(text)); m.readable() {
			return m
		}
	default:
	}
	return dateCell{}
}

// respellings rewrite the rarer ways to write a date as the usual ones. They are slow, so they are tried last.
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

func dateCellAt(t time.Time) dateCell {
	year, month, day := t.Date()
	m := unambiguousDate(year, int(month), day)
	m.clock = clockAt(t)
	return m
}

// dateCellOfNumber reads 20260313, or a date that has lost its format and shows as 46094.
func dateCellOfNumber(number float64) dateCell {
	const serialOf1990, serialOf2064 = 32874, 59902
	if number >= serialOf1990 && number < serialOf2064 {
		t, _ := excelize.ExcelDateToTime(number, false) // fails only below zero
		return dateCellAt(t.Round(time.Second))
	}
	if n := int(number); float64(n) == number {
		return unambiguousDate(n/10000, n/100%100, n%100)
	}
	return dateCell{}
}

func parseDateTime(text string) dateCell {
	if !strings.ContainsAny(text, "/- ") {
		if number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
			return dateCellOfNumber(number)
		}
	}
	before, clock, after, ok := cutClock(text)
	if !ok {
		return dateCell{}
	}
	m := parseDate(before)
	if !m.readable() && after != "" { // "10:30 13/03/2026", or "Fri Mar 13 10:30:00 2026"
		m = parseDate(before + " " + after)
	}
	m.clock = clock
	return m
}

// parseDate reads three numbers, or two and a month's name. A date with no year is unreadable.
func parseDate(text string) dateCell {
	numbers, month, ok := splitDate(make([]string, 0, 4), text, nil)
	if !ok {
		return dateCell{}
	}
	return dateOfParts(numbers, month)
}

// splitDate appends a text's numbers, and returns the month that it names. It fails on a word that is neither part of a date nor allowed.
func splitDate(numbers []string, text string, allowed phrases) (_ []string, month int, ok bool) {
	for token, rest := cutToken(text); token != ""; token, rest = cutToken(rest) {
		if isDigit(rune(token[0])) {
			numbers = append(numbers, token)
			continue
		}
		word := fold(token)
		if named := monthNamed(word); named != 0 {
			month = named // the last one, since "mar" is also Tuesday
		} else if word != "" && !cellWords().DateFillers.has(word) && !allowed.has(word) {
			return nil, 0, false
		}
	}
	return numbers, month, true
}

func dateOfParts(numbers []string, month int) dateCell {
	at := func(i int) int { n, _ := strconv.Atoi(numbers[i]); return n }
	switch {
	case len(numbers) == 1 && month == 0 && len(numbers[0]) == len("20260313"):
		return dateCellOfNumber(float64(at(0)))
	case len(numbers) == 2 && month != 0 && len(numbers[0]) == 4:
		return unambiguousDate(at(0), month, at(1))
	case len(numbers) == 2 && month != 0:
		return unambiguousDate(yearOf(numbers[1]), month, at(0))
	case len(numbers) == 3 && len(numbers[0]) == 4:
		return unambiguousDate(at(0), at(1), at(2))
	case len(numbers) == 3:
		year := yearOf(numbers[2])
		return dateCell{dayFirst: dayOf(year, at(1), at(0)), monthFirst: dayOf(year, at(0), at(1))}
	}
	return dateCell{}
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
