package insights

import "math"

const daysInWeek = 7

// dayRange is the days from one to another, both included.
type dayRange struct {
	from, to dayCode
}

func (r dayRange) has(day dayCode) bool { return r.from <= day && day <= r.to }

// dateRange is a dayRange as it applies to the dates of each precision. It holds a date that is known to the month or
// the year only if it covers all of that month or year, and one known to the week only if it is a week long.
type dateRange struct {
	held, touched [toTheYear + 1]dayRange
}

// newDateRange takes two valid dates, either of which may be empty for no limit.
func newDateRange(from, to string) (r dateRange) {
	const dayDigits, monthAndDayDigits = 100, 10_000
	days := dayRange{dayCode(digitsOf([]byte(from))), math.MaxInt32}
	if to != "" {
		days = dayRange{max(days.from, 1), dayCode(digitsOf([]byte(to)))} // a line with no date is in no period
	}
	for precision := range r.held {
		r.held[precision], r.touched[precision] = days, days
	}
	if from != "" && to != "" && days.from.plus(daysInWeek-1) > days.to {
		r.held[toTheWeek] = dayRange{from: 1}
	}
	for precision, unit := range map[precisionCode]dayCode{toTheMonth: dayDigits, toTheYear: monthAndDayDigits} {
		if from != "" {
			r.held[precision].from, r.touched[precision].from = (days.from.plus(-1)/unit+1)*unit, days.from/unit*unit
		}
		if to != "" {
			r.held[precision].to, r.touched[precision].to = days.to.plus(1)/unit*unit, (days.to/unit+1)*unit
		}
	}
	return r
}

func (r *dateRange) holds(day dayCode, precision precisionCode) bool {
	return r.held[precision].has(day)
}

// touches reports whether a date could be one of the range's days.
func (r *dateRange) touches(day dayCode, precision precisionCode) bool {
	return r.touched[precision].has(day)
}

// Approximate counts the lines that were left out of a view because their dates are vaguer than it is.
type Approximate struct {
	OutOfFilter  int `json:"out_of_filter"`  // they may or may not fall within the filter's dates
	OutOfMonths  int `json:"out_of_months"`  // in the totals, but known only to the year
	OutOfPeriods int `json:"out_of_periods"` // comments in the totals, but in none of the periods
}
