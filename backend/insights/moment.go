package insights

import (
	"fmt"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// precisionCode is a place in precisions, so a greater one is vaguer.
type precisionCode uint8

const (
	exactDay precisionCode = iota
	toTheWeek
	toTheMonth
	toTheYear
)

var precisions = []shop.DatePrecision{shop.ToTheDay, shop.ToTheWeek, shop.ToTheMonth, shop.ToTheYear}

func precisionOf(stored []byte) precisionCode {
	return precisionCode(slices.Index(precisions, shop.DatePrecision(stored)))
}

// hourCode is an hour of the day, from 0 to 23.
type hourCode int8

const noHour hourCode = -1

const hoursInDay = 24

const noClock = -1

// clockOf reads a stored time such as 17:30:00 as the number 173000.
func clockOf(stored []byte) int32 {
	if len(stored) == 0 {
		return noClock
	}
	return int32(digitsOf(stored))
}

// hourOf reads the hour of a time such as 17:30:00.
func hourOf(clock []byte) hourCode {
	if len(clock) < len("17") {
		return noHour
	}
	return hourCode(digitsOf(clock[:len("17")]))
}

// String is the hour as a filter has it.
func (h hourCode) String() string { return fmt.Sprintf("%02d:00", int(h)) }

// hourRange is the hours from one up to another, which is not included. The zero value sets no limit.
type hourRange struct {
	from, to hourCode
}

// parseHours reads a filter's 17:00 or 11:00-14:00.
func parseHours(text string) (r hourRange, ok bool) {
	if text == "" {
		return r, true
	}
	from, to, several := strings.Cut(text, "-")
	r = hourRange{hourOf([]byte(from)), hourOf([]byte(to))}
	if !several {
		r.to = r.from + 1
	}
	return r, r.from != noHour && r.from < r.to && r.to <= hoursInDay && text == r.String()
}

func (r hourRange) has(hour hourCode) bool { return r.to == 0 || r.from <= hour && hour < r.to }

func (r hourRange) String() string {
	if r.to == r.from+1 {
		return r.from.String()
	}
	return r.from.String() + "-" + r.to.String()
}

// weekdayAt returns 0 for a line whose day is not known.
func (l *lineTable) weekdayAt(i int32) int {
	if l.precision[i] != exactDay {
		return 0
	}
	return l.day[i].weekday()
}

// hourAt returns noHour for a line whose day is not known, too.
func (l *lineTable) hourAt(i int32) hourCode {
	if l.day[i] == 0 || l.precision[i] != exactDay {
		return noHour
	}
	return l.hour[i]
}
