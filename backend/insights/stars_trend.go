package insights

import (
	"math"
	"slices"

	"tanda/backend/shop"
)

const (
	fewestForTrend = 10   // ratings on each side
	smallestShift  = 0.2  // of a star; among very many ratings, a smaller one passes the test and matters to nobody
	leastZ         = 2.81 // a p of 0.01, shared between the two lengths
)

// starTrendLengths are the numbers of latest months that are tested.
var starTrendLengths = []monthCode{1, 3}

// starMonths is the ratings of consecutive months, of which the first and the last have some.
type starMonths struct {
	first   monthCode
	tallies []starTally
}

func (m *starMonths) last() monthCode { return m.first + monthCode(len(m.tallies)) - 1 }

// at returns the tally of a month, after making room for it.
func (m *starMonths) at(month monthCode) *starTally {
	if m.tallies == nil {
		m.first = month
	}
	if month < m.first {
		m.first, m.tallies = month, slices.Concat(make([]starTally, m.first-month), m.tallies)
	} else if month > m.last() {
		m.tallies = append(m.tallies, make([]starTally, month-m.last())...)
	}
	return &m.tallies[month-m.first]
}

func (m *starMonths) between(first, last monthCode) (sum starTally) {
	for month := max(first, m.first); month <= min(last, m.last()); month++ {
		sum.merge(m.tallies[month-m.first])
	}
	return sum
}

func (m *starMonths) unit() PeriodUnit {
	return unitFor(m.between(m.first, m.last()).count, len(m.tallies))
}

func (n findingWriter) starPeriods(months starMonths, unit PeriodUnit) (periods []PeriodStars) {
	length := monthsPer[unit]
	usual := months.between(months.first, months.last()).count * int(length) / max(len(months.tallies), 1)
	for first := months.first - months.first%length; first <= months.last(); first += length {
		last := first + length - 1
		tally := months.between(first, last)
		period := span{unit: unit, days: unit.around(dayOf(first.start()))}
		few := tally.count > 0 && tally.count < smallestBase && usual >= fewestPerPeriod
		periods = append(periods, PeriodStars{period.named(n.language), tally.rating(), few, n.filter.rated().during(first, last)})
	}
	return periods
}

// starTrend tests the latest months against the year before them, and words the best supported change.
func (n findingWriter) starTrend(months starMonths) (trend *StarTrend) {
	best, last := leastZ, months.last()
	for _, length := range starTrendLengths {
		first := last - length + 1
		since := max(first-trendBaseMonths, months.first)
		latest, before := months.between(first, last), months.between(since, first-1)
		shift := latest.mean() - before.mean()
		if min(latest.count, before.count) < fewestForTrend || math.Abs(shift) < smallestShift {
			continue
		}
		if z := math.Abs(shift) / shuffledError(latest, before); z > best {
			facts := ratingFacts(latest.rating(), before.rating())
			facts["Rose"], facts["When"], facts["Before"] = shift > 0, n.period(first, last), n.period(since, first-1)
			best, trend = z, &StarTrend{
				Rose: shift > 0, Title: n.language.Say("stars.trend_title", facts), Sentence: n.language.Say("stars.trend", facts),
				Latest: latest.rating(), Against: before.rating(), Filter: n.filter.rated().during(first, last),
			}
		}
	}
	return trend
}

// shuffledError is the standard error of the difference of two means, were their ratings dealt between them at random.
func shuffledError(a, b starTally) float64 {
	all := a
	all.merge(b)
	sum, count := float64(all.sum), float64(all.count)
	variance := (float64(all.squares) - sum*sum/count) / (count - 1)
	return math.Sqrt(variance/float64(a.count)+variance/float64(b.count)) / float64(oneStar)
}

func ratingFacts(rating, against Rating) shop.Facts {
	return shop.Facts{"Mean": rating.Mean, "Ratings": rating.Ratings, "AgainstMean": against.Mean, "AgainstRatings": against.Ratings}
}
