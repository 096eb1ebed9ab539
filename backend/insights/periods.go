package insights

import (
	"fmt"
	"strconv"
	"time"

	"tanda/backend/shop"
	"tanda/backend/words"
)

const (
	fewestPerPeriod = 8 // comments in the average period; with fewer, a chart is a row of spikes
	fewestPeriods   = 3 // a longer unit must leave a chart this many
)

var monthsPer = map[PeriodUnit]monthCode{ByMonth: 1, ByQuarter: 3, ByYear: 12}

// span is the months of a selection that fall in one period.
type span struct {
	Period
	first, last monthCode
}

// periodUnit returns the shortest unit whose periods hold enough comments.
func (t *tallies) periodUnit() PeriodUnit {
	comments := 0
	for m := range t.months {
		comments += t.months[m].tones.figures().Comments
	}
	unit := ByMonth
	for _, longer := range []PeriodUnit{ByQuarter, ByYear} {
		perPeriod := comments * int(monthsPer[unit]) / max(len(t.months), 1)
		if comments == 0 || perPeriod >= fewestPerPeriod || len(t.months) < fewestPeriods*int(monthsPer[longer]) {
			break
		}
		unit = longer
	}
	return unit
}

func (t *tallies) lastMonth() monthCode { return t.firstMonth + monthCode(len(t.months)) - 1 }

func (t *tallies) spans(language words.Language) (spans []span) {
	unit := t.periodUnit()
	length := monthsPer[unit]
	for first := t.firstMonth - t.firstMonth%length; first <= t.lastMonth(); first += length {
		last := first + length - 1
		spans = append(spans, span{newPeriod(unit, first, last, language), max(first, t.firstMonth), min(last, t.lastMonth())})
	}
	return spans
}

func newPeriod(unit PeriodUnit, first, last monthCode, language words.Language) Period {
	const shortName = 3 // letters of a month
	start := first.start()
	short := func(month time.Month) string { return language.Month(month)[:shortName] }
	p := Period{From: first.firstDay(), To: last.lastDay()}
	switch unit {
	case ByMonth:
		p.Period = start.Format("2006-01")
	case ByQuarter:
		p.Period = fmt.Sprintf("%d-Q%d", start.Year(), first%12/3+1)
	case ByYear:
		p.Period = strconv.Itoa(start.Year())
	}
	p.Name = language.Say("ranking.period."+string(unit), shop.Facts{"First": short(start.Month()), "Last": short(last.start().Month()), "Year": start.Year()})
	return p
}

func addTones(t *toneTally, other toneTally) {
	for tone, n := range other {
		t[tone] += n
	}
}

func (s *selection) periodFigures(t *tallies, p span, topics []int32) PeriodFigures {
	var tones toneTally
	byTopic := make([]toneTally, len(s.topics))
	for m := p.first; m <= p.last; m++ {
		month := &t.months[m-t.firstMonth]
		addTones(&tones, month.tones)
		for topic := range byTopic {
			addTones(&byTopic[topic], month.topics[topic])
		}
	}
	return PeriodFigures{Period: p.Period, ToneCount: tones.figures(), Topics: s.topicCounts(topics, byTopic), Filter: s.filter.during(p.first, p.last)}
}
