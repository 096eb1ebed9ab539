package sample

import (
	"math"
	"time"
)

// day is one day of trade.
type day struct {
	date     time.Time
	monthDay string // as the tables write it
	orders   int
	lately   bool    // in the last two months
	fixed    bool    // since the Fix
	prices   float64 // as a share of today's
}

// calendar shares the rows among the days of the two years before end.
func (t *tables) calendar(end time.Time, rows int) []day {
	const (
		yearlyGrowth    = 0.12
		firstYearPrices = 0.94
	)
	var (
		days    []day
		running []float64 // the weight of the days so far
		total   float64
	)
	for date := end.AddDate(-2, 0, 0); date.Before(end); date = date.AddDate(0, 0, 1) {
		d := day{date: date, monthDay: date.Format("01-02"), lately: !date.Before(end.AddDate(0, -2, 0)), prices: 1}
		d.fixed = !date.Before(end.AddDate(0, -monthsSinceFix, 0))
		if date.Before(end.AddDate(-1, 0, 0)) {
			d.prices = firstYearPrices
		}
		weight := t.Weekdays[date.Weekday()] * t.Months[date.Month()-1] * (1 + yearlyGrowth*float64(len(days))/365)
		if feast, ok := t.Feasts[d.monthDay]; ok {
			weight *= feast
		}
		total += weight
		days, running = append(days, d), append(running, total)
	}
	given := 0
	for i := range days {
		days[i].orders = int(math.Round(running[i]/total*float64(rows))) - given
		given += days[i].orders
	}
	return days
}
