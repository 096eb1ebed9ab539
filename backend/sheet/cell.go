package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// dayZero is the day of a Clock cell's Time. A duration of over 24 hours runs on from it.
var dayZero = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)

var kindNames = [...]string{
	Empty: "empty", Text: "text", Number: "number", Date: "date", Clock: "clock", Bool: "bool", Error: "error",
}

// String names the kind in lower case.
func (k Kind) String() string { return kindNames[k] }

// String returns the cell as plain text: numbers in full and without an exponent, dates as in ISO 8601.
func (c Cell) String() string {
	switch c.Kind {
	case Number:
		return plainNumber(c.Number)
	case Date:
		if hour, minute, second := c.Time.Clock(); hour+minute+second == 0 {
			return c.Time.Format(time.DateOnly)
		}
		return c.Time.Format(time.DateTime)
	case Clock:
		seconds := c.Time.Unix() - dayZero.Unix()
		return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	case Bool:
		if c.Number == 0 {
			return "FALSE"
		}
		return "TRUE"
	default:
		return c.Text
	}
}

// plainNumber keeps every digit of a whole number, and of a fraction the 15 that a spreadsheet shows.
func plainNumber(n float64) string {
	if n == math.Trunc(n) && math.Abs(n) <= 1<<53 {
		return strconv.FormatInt(int64(n), 10)
	}
	plain := strconv.FormatFloat(n, 'f', -1, 64)
	if n == math.Trunc(n) || len(plain) <= 15 {
		return plain
	}
	shown, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'e', 14, 64), 64)
	return strconv.FormatFloat(shown, 'f', -1, 64)
}

func textCell(text string) Cell {
	if strings.TrimSpace(text) == "" {
		return Cell{}
	}
	return Cell{Kind: Text, Text: text}
}
