package insights

import "math"

const (
	fewestPerPeriod = 8  // comments in the average period; with fewer, a chart is a row of spikes
	fewestPeriods   = 3  // a unit other than the month must leave a chart this many
	mostWeeks       = 10 // a longer span has months enough for a chart
)

// extent is how far the dates of a selection reach, and how closely they are known.
type extent struct {
	all, months dayRange           // months leaves out the dates known only to the year; to is 0 if there are none
	comments    [toTheYear + 1]int // by precision
}

func (s *selection) extent() extent {
	e := extent{all: dayRange{from: math.MaxInt32}, months: dayRange{from: math.MaxInt32}}
	for i, day := range s.day {
		if s.marks[i]&(saleMark|commentMark) == 0 || !s.isDated(day) {
			continue
		}
		e.all = dayRange{min(e.all.from, day), max(e.all.to, day)}
		if s.precision[i] != toTheYear {
			e.months = dayRange{min(e.months.from, day), max(e.months.to, day)}
		}
		if s.marks[i]&commentMark != 0 {
			e.comments[s.precision[i]]++
		}
	}
	return e
}

func (r dayRange) monthCount() int { return int(r.to.month()-r.from.month()) + 1 }

func (r dayRange) weekCount() int {
	return int(r.to.time().Sub(r.from.monday().time()).Hours())/24/daysInWeek + 1
}

// unit returns the shortest unit whose periods hold enough comments, and that is not finer than most of their dates.
func (e extent) unit() PeriodUnit {
	inWeeks := e.comments[exactDay] + e.comments[toTheWeek]
	inMonths := inWeeks + e.comments[toTheMonth]
	if e.comments[toTheYear] > inMonths {
		return ByYear
	}
	if inMonths == 0 {
		return ByMonth
	}
	if weeks := e.months.weekCount(); weeks >= fewestPeriods && weeks <= mostWeeks && inWeeks >= weeks*fewestPerPeriod && inWeeks > e.comments[toTheMonth] {
		return ByWeek
	}
	return unitFor(inMonths, e.months.monthCount())
}

// unitFor returns the shortest unit, from the month up, in which that many comments or ratings fill the average period.
func unitFor(count, months int) PeriodUnit {
	unit := ByMonth
	for _, longer := range []PeriodUnit{ByQuarter, ByYear} {
		if count*int(monthsPer[unit]) >= fewestPerPeriod*months || months < fewestPeriods*int(monthsPer[longer]) {
			break
		}
		unit = longer
	}
	return unit
}
