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

func (d Day) year() int    { return int(d / 10000) }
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

// DayOf returns the calendar date of a time, in its own zone.
func DayOf(t time.Time) Day { return dayOf(t.Year(), int(t.Month()), t.Day()) }

func (d Day) time() time.Time {
	return time.Date(d.year(), time.Month(d.month()), d.ofMonth(), 0, 0, 0, 0, time.UTC)
}

// DaysApart counts the days between two dates, whichever is first.
func DaysApart(a, b Day) int { return int(a.time().Sub(b.time()).Abs().Hours() / 24) }

// InYear returns the same day and month of another year, or zero if that year lacks it.
func (d Day) InYear(year int) Day { return dayOf(year, d.month(), d.ofMonth()) }

// NearestTo returns the same day and month in the year that brings it closest to another date.
func (d Day) NearestTo(other Day) Day {
	const halfAYear = 6
	switch ahead := d.month() - other.month(); {
	case ahead > halfAYear:
		return d.InYear(other.year() - 1)
	case ahead < -halfAYear:
		return d.InYear(other.year() + 1)
	}
	return d.InYear(other.year())
}

// LatestBy returns the last time that this day and month came, up to another date.
func (d Day) LatestBy(other Day) Day {
	if d%10000 > other%10000 {
		return d.InYear(other.year() - 1)
	}
	return d.InYear(other.year())
}
