package insights

import (
	"slices"
	"time"
)

// A few days at either end of the data are strays, such as a year mistyped as 2062, if they lie far from the rest.
const (
	mostStrayDays   = 3
	strayGap        = 13 // months from the nearest other date; a shop that opens once a year has gaps of 12
	futureStrayGap  = 3  // the same, for a month that has not come yet
	linesPerStray   = 3  // the rest must have at least this many lines for each of theirs
	mostStraysNamed = 5
)

// dayCount is how many lines a day has.
type dayCount struct {
	day   dayCode
	lines int
}

// findSpan sets the first and the last date of the data, leaving out the strays.
func (l *lineTable) findSpan(now time.Time) {
	var days []dayCount // newest first
	for _, i := range l.newest {
		switch day := l.day[i]; {
		case day == 0:
		case len(days) > 0 && days[len(days)-1].day == day:
			days[len(days)-1].lines++
		default:
			days = append(days, dayCount{day, 1})
		}
	}
	if len(days) == 0 {
		return
	}
	thisMonth := monthCode(now.Year()*12 + int(now.Month()) - 1)
	var strays []string
	for range 2 { // from the newest end, and then from the oldest
		for n := leadingStrays(days, thisMonth); n > 0; n = leadingStrays(days, thisMonth) {
			for _, stray := range days[:n] {
				strays = append(strays, stray.day.String())
			}
			days = days[n:]
		}
		slices.Reverse(days)
	}
	l.firstDay, l.lastDay = days[len(days)-1].day, days[0].day
	l.choices.From, l.choices.To = l.firstDay.String(), l.lastDay.String()
	l.choices.StrayDates = strays[:min(len(strays), mostStraysNamed)]
}

// leadingStrays counts the days at the start of a sorted list that are strays.
func leadingStrays(days []dayCount, thisMonth monthCode) int {
	for n := 1; n <= mostStrayDays && n < len(days); n++ {
		outer, inner := days[n-1].day.month(), days[n].day.month()
		far := max(outer-inner, inner-outer) >= strayGap || outer > thisMonth && outer-inner >= futureStrayGap
		if far && linesPerStray*linesOn(days[:n]) <= linesOn(days[n:]) {
			return n
		}
	}
	return 0
}

func linesOn(days []dayCount) (lines int) {
	for _, day := range days {
		lines += day.lines
	}
	return lines
}

// isDated reports whether a day has a place in time. A stray has only if the filter's own dates reach it.
func (s *selection) isDated(day dayCode) bool {
	return day != 0 && (day >= s.firstDay || s.filter.From != "") && (day <= s.lastDay || s.filter.To != "")
}

// hasMonth reports whether a line counts in its month.
func (s *selection) hasMonth(i int) bool { return s.precision[i] != toTheYear && s.isDated(s.day[i]) }
