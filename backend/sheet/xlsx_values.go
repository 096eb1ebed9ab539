package sheet

import (
	"bytes"
	"math"
	"strconv"
	"time"
)

// parseNumber declines what is no number, and an id with more digits than a float keeps.
func parseNumber(value []byte) (n float64, ok bool) {
	if n, ok := shortDecimal(value); ok {
		return n, true
	}
	n, err := strconv.ParseFloat(string(value), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) && (n < 1<<53 || bytes.ContainsAny(value, ".eE"))
}

func (w *workbook) numberCell(value []byte, style int) (Cell, bool) {
	n, ok := parseNumber(value)
	if !ok {
		return Cell{}, false
	}
	return w.styles.at(style).cell(n, w.from1904), true
}

// isoCell reads a date or a time as strict files write them.
func isoCell(value string) (Cell, bool) {
	for _, layout := range []string{"2006-01-02T15:04:05", time.DateOnly, time.RFC3339, "2006-01-02T15:04", time.DateTime} {
		if t, err := time.Parse(layout, value); err == nil {
			_, offset := t.Zone()
			return Cell{Kind: Date, Time: t.UTC().Add(time.Duration(offset) * time.Second).Round(time.Second)}, true
		}
	}
	for _, layout := range []string{time.TimeOnly, "T15:04:05", "15:04:05Z"} {
		if t, err := time.Parse(layout, value); err == nil {
			return Cell{Kind: Clock, Time: dayZero.Add(t.Sub(t.Truncate(24 * time.Hour))).Round(time.Second)}, true
		}
	}
	return Cell{}, false
}

// parseReference reads "B7" as column 1 of row 7. Unlike excelize's, it does not allocate.
func parseReference(reference []byte) (column, row int, ok bool) {
	letters := 0
	for ; letters < min(len(reference), 4); letters++ {
		letter := reference[letters] | 0x20
		if letter < 'a' || letter > 'z' {
			break
		}
		column = column*26 + int(letter-'a') + 1
	}
	row, ok = wholeNumber(reference[letters:])
	return column - 1, row, ok && letters > 0 && row > 0
}

func wholeNumber(digits []byte) (n int, ok bool) {
	if len(digits) == 0 || len(digits) > 9 {
		return 0, false
	}
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = n*10 + int(digit-'0')
	}
	return n, true
}

// shortDecimal reads the usual number, such as 228.5, in a fraction of the time of strconv and with the same result:
// up to 15 digits and their power of ten are both exact in a float.
func shortDecimal(text []byte) (n float64, ok bool) {
	if len(text) == 0 || len(text) > 15 {
		return 0, false
	}
	var digits int64
	decimals := 0
	for i, c := range text {
		switch {
		case '0' <= c && c <= '9':
			digits = digits*10 + int64(c-'0')
		case c == '.' && decimals == 0 && i < len(text)-1:
			decimals = len(text) - 1 - i
		default:
			return 0, false
		}
	}
	return float64(digits) / math.Pow10(decimals), true
}
