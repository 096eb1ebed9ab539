package columns

import (
	"strconv"
	"time"

	"tanda/backend/shop"
)

// Day is a calendar date as the number 20260313. Zero is no date.
type Day int32

// dayOf returns zero for a date that no calendar has, or on which no shop kept a spreadsheet.
func dayOf(year, month, day int) Day {
	if year < 1950 || year > 2100 || month < 1 || month > 12 || day < 1 {
		return 0
	}
	if day > 28 && time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC).Day() != day {
		return 0
	}
	return Day(year*10000 + month*100 + day)
}

// ParseDay is the inverse of String.
func ParseDay(date string) Day {
	var day Day
	for _, digit := range []byte(date) {
		if digit != '-' {
			day = day*10 + Day(digit-'0')
		}
	}
	return day
}

func (d Day) String() string {
	if d == 0 {
		return ""
	}
	digits := strconv.Itoa(int(d))
	return digits[:4] + "-" + digits[4:6] + "-" + digits[6:]
}

func (d Day) month() int   { return int(d / 100 % 100) }
func (d Day) ofMonth() int { return int(d % 100) }

// In returns a number that all the days of one period share.
func (d Day) In(period shop.Period) Day {
	switch period {
	case shop.Yearly:
		return d / 10000
	case shop.Monthly:
		return d / 100
	case shop.Daily:
		return d
	default:
		return 0
	}
}
