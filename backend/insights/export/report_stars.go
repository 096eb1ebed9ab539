package export

import (
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// starSummary is the period's ratings. It stands beside the title, where it takes no line from the sheet.
type starSummary struct {
	Mean, Basis, Before, Trend string
	Spread                     []starBar
}

// starBar is the ratings of one number of stars. The commonest fills the width.
type starBar struct {
	insights.StarCount
	Length float64
}

// starSummary returns nil for a period with no ratings.
func (r *Report) starSummary() *starSummary {
	stars := r.current.Stars
	if stars == nil {
		return nil
	}
	summary := &starSummary{Mean: words.Stars(stars.Mean), Basis: r.names.Say("stars.basis", shop.Facts{"Count": stars.Ratings})}
	if r.previous.Stars != nil {
		summary.Before = r.names.Say("report.before", shop.Facts{
			"Period": r.names.shortPeriod(r.period.previous()), "Value": words.Stars(r.previous.Stars.Mean),
		})
	}
	if history := r.history.Stars; history != nil && history.Trend != nil {
		summary.Trend = history.Trend.Title
	}
	most := 0
	for _, count := range stars.Spread {
		most = max(most, count.Ratings)
	}
	for _, count := range stars.Spread {
		summary.Spread = append(summary.Spread, starBar{count, 100 * ratio(count.Ratings, most)})
	}
	return summary
}

// starTrends is the chart of the mean stars, if there are any.
func (r *Report) starTrends() []trend {
	stars := r.history.Stars
	if stars == nil || len(stars.Periods) == 0 {
		return nil
	}
	var columns []trendColumn
	for _, step := range stars.Periods {
		column := trendColumn{Name: step.Name, Height: step.Mean, Current: step.To >= r.period.start.Format(time.DateOnly)}
		if stars.PeriodUnit == insights.ByMonth {
			column.Name = r.monthInitials(step.Period.Period)
		}
		if step.Ratings > 0 {
			column.Label = words.Stars(step.Mean)
		}
		columns = append(columns, column)
	}
	return []trend{r.newTrend("stars.mean", "star", columns)}
}
