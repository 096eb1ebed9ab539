package insights

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"tanda/backend/shop"
	"tanda/backend/words"
)

var monthsPer = map[PeriodUnit]monthCode{ByMonth: 1, ByQuarter: 3, ByYear: 12}

// span is one period of a chart.
type span struct {
	unit  PeriodUnit
	days  dayRange
	dates dateRange // the part of it within the filter
}

// narrow returns the filter that opens the span's comments.
func (p span) narrow(f Filter) Filter { return f.between(p.days.from.String(), p.days.to.String()) }

// timeline is the periods that a selection is charted by.
type timeline struct {
	unit     PeriodUnit
	periods  []span    // oldest first, with no gaps
	lastDays []dayCode // of each, for a quick search
}

func (s *selection) newTimeline(e extent) timeline {
	t, days := timeline{unit: e.unit()}, e.months
	if t.unit == ByYear {
		days = e.all
	}
	for day := days.from; day <= days.to; {
		p := span{unit: t.unit, days: t.unit.around(day)}
		within := p.narrow(s.filter)
		p.dates = newDateRange(within.From, within.To)
		t.periods, t.lastDays, day = append(t.periods, p), append(t.lastDays, p.days.to), p.days.to.plus(1)
	}
	return t
}

// periodOf returns the place of a date's period, or -1 if it has none or is too vague for it.
func (t *timeline) periodOf(day dayCode, precision precisionCode) int {
	at, _ := slices.BinarySearch(t.lastDays, day)
	if at == len(t.periods) || !t.periods[at].dates.holds(day, precision) {
		return -1
	}
	return at
}

// around returns the period of this unit that a day is in.
func (u PeriodUnit) around(day dayCode) dayRange {
	if u == ByWeek {
		return dayRange{day.monday(), day.monday().plus(daysInWeek - 1)}
	}
	first := day.month() - day.month()%monthsPer[u]
	return dayRange{dayOf(first.start()), dayOf((first + monthsPer[u]).start()).plus(-1)}
}

// Key names the period that starts on a day: 2026-W07, 2026-02, 2026-Q1 or 2026.
func (u PeriodUnit) Key(start time.Time) string {
	switch u {
	case ByWeek:
		year, week := start.ISOWeek()
		return fmt.Sprintf("%d-W%02d", year, week)
	case ByMonth:
		return start.Format("2006-01")
	case ByQuarter:
		return fmt.Sprintf("%d-Q%d", start.Year(), (start.Month()-1)/3+1)
	default:
		return strconv.Itoa(start.Year())
	}
}

func (p span) named(language words.Language) Period {
	const shortName = 3 // letters of a month
	short := func(month time.Month) string { return language.Month(month)[:shortName] }
	days := p.days
	if p.unit == ByWeek {
		days = p.dates.held[exactDay] // a week that the filter cuts short must not pass for a slow one
	}
	from, to := days.from.time(), days.to.time()
	name := language.Say("ranking.period."+string(p.unit), shop.Facts{
		"First": short(from.Month()), "Last": short(to.Month()), "Year": from.Year(), "FirstDay": from.Day(), "LastDay": to.Day(),
	})
	return Period{Period: p.unit.Key(from), Name: name, From: p.days.from.String(), To: p.days.to.String()}
}

func (s *selection) tallyPeriods(t *tallies) {
	day, precision, at := dayCode(-1), exactDay, -1
	for i, marks := range s.marks {
		if marks&commentMark == 0 {
			continue
		}
		if s.day[i] != day || s.precision[i] != precision {
			day, precision = s.day[i], s.precision[i]
			at = t.periodOf(day, precision)
		}
		if at < 0 {
			if precision != exactDay {
				t.approximate.OutOfPeriods++
			}
			continue
		}
		period := &t.byPeriod[at]
		period.tones[s.toneAt(i)]++
		for _, said := range s.topicsAt(i) {
			period.topics[said.topic][said.tone]++
		}
	}
}

func (s *selection) periodFigures(t *tallies, topics []int32, language words.Language) (figures []PeriodFigures) {
	for at, p := range t.periods {
		said := &t.byPeriod[at]
		figures = append(figures, PeriodFigures{
			Period: p.named(language), ToneCount: said.tones.figures(), Topics: s.topicCounts(topics, said.topics), Filter: p.narrow(s.filter),
		})
	}
	return figures
}
