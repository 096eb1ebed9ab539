package insights

import (
	"cmp"
	"fmt"
	"time"
)

// dayCode is a date as the number 20260313. Zero is no date.
type dayCode int32

// monthCode counts months from the year 0.
type monthCode int32

// digitsOf reads the digits of a stored date or time as one number, which sorts as they do.
func digitsOf(text []byte) (number int64) {
	for _, char := range text {
		if digit := char - '0'; digit <= 9 {
			number = number*10 + int64(digit)
		}
	}
	return number
}

func (d dayCode) month() monthCode {
	yearAndMonth := uint32(d) / 100 // unsigned division is quicker, and every pass over the lines asks
	return monthCode(yearAndMonth/100*12+yearAndMonth%100) - 1
}

func dayOf(t time.Time) dayCode { return dayCode(t.Year()*10000 + int(t.Month())*100 + t.Day()) }

func (d dayCode) time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

func (d dayCode) plus(days int) dayCode { return dayOf(d.time().AddDate(0, 0, days)) }

// monday is the first day of the week that d is in.
func (d dayCode) monday() dayCode { return d.plus(1 - d.weekday()) }

// sunday is the last weekday. Monday is 1.
const sunday = 7

// weekday returns 0 for no date.
func (d dayCode) weekday() int {
	if d == 0 {
		return 0
	}
	// Zeller's congruence, since making a time.Time for each of a million lines is slow.
	year, month, day := int(d/10000), int(d/100%100), int(d%100)
	if month < 3 {
		year, month = year-1, month+12
	}
	return cmp.Or((day+13*(month+1)/5+year+year/4-year/100+year/400+6)%7, sunday)
}

func (d dayCode) String() string {
	if d == 0 {
		return ""
	}
	return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100)
}

func (m monthCode) start() time.Time {
	return time.Date(int(m/12), time.Month(m%12+1), 1, 0, 0, 0, 0, time.UTC)
}

func (m monthCode) firstDay() string { return m.start().Format(time.DateOnly) }

func (m monthCode) lastDay() string { return m.start().AddDate(0, 1, -1).Format(time.DateOnly) }
