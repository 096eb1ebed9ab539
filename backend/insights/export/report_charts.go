package export

import (
	"fmt"
	"math"
	"time"

	"tanda/backend/insights"
	"tanda/backend/words"
)

// topicBar is a topic's three tones end to end. The most mentioned topic fills the width.
type topicBar struct {
	Name string
	insights.ToneCount
	Ends struct{ Negative, Neutral, Positive float64 }
}

func (r *Report) topicBars() []topicBar {
	var bars []topicBar
	for _, topic := range first(maxTopics, r.current.Topics) {
		end := func(count int) float64 { return 100 * ratio(count, r.current.Topics[0].Labelled) }
		bar := topicBar{Name: r.names.topics[topic.Topic], ToneCount: topic.ToneCount}
		bar.Ends.Negative, bar.Ends.Neutral, bar.Ends.Positive = end(topic.Negative), end(topic.Negative+topic.Neutral), end(topic.Labelled)
		bars = append(bars, bar)
	}
	return bars
}

// trend is a column for each month, or each longer step, up to the end of the report's period.
type trend struct {
	Title   string
	Class   string
	Columns []trendColumn
}

type trendColumn struct {
	Name, Label string // the label is empty if there is no value
	Height      float64
	Current     bool
}

func (r *Report) trends() []trend {
	var trends []trend
	if r.current.Headline.Labelled > 0 {
		trends = append(trends, r.newTrend("export.chart.complaints", "negative", r.complaintColumns()))
	}
	if r.current.Headline.OnlyReviews() {
		return append(trends, r.starTrends()...)
	}
	if r.current.Choices.HasAmounts {
		return append(trends, r.newTrend("export.chart.sales", "sales", r.monthColumns(sales)))
	}
	return append(trends, r.newTrend("export.chart.orders", "sales", r.monthColumns(orders)))
}

// newTrend scales the columns so that the highest is 100.
func (r *Report) newTrend(title, class string, columns []trendColumn) trend {
	highest := 0.0
	for _, column := range columns {
		highest = max(highest, column.Height)
	}
	for i, column := range columns {
		columns[i].Height = 0
		if column.Height > 0 {
			columns[i].Height = 100 * column.Height / highest
		}
	}
	return trend{r.names.Say(title, nil), class, columns}
}

// complaintColumns go by the overview's periods, which are longer where comments are few.
func (r *Report) complaintColumns() []trendColumn {
	var columns []trendColumn
	for _, step := range r.history.Periods {
		column := trendColumn{Name: step.Name, Current: step.To >= r.period.start.Format(time.DateOnly)}
		if r.history.PeriodUnit == insights.ByMonth {
			column.Name = r.monthInitials(step.Period.Period)
		}
		if step.Labelled > 0 {
			column.Height = ratio(step.Negative, step.Labelled)
			column.Label = fmt.Sprintf("%.0f%%", math.Round(100*column.Height)) // halves go up, as in the findings
		}
		columns = append(columns, column)
	}
	return columns
}

func (r *Report) monthColumns(measure func(insights.MonthFigures) float64) []trendColumn {
	var columns []trendColumn
	for _, month := range r.history.Months {
		value := measure(month)
		columns = append(columns, trendColumn{r.monthInitials(month.Month), brief(value), value, month.Month >= r.period.start.Format(monthLayout)})
	}
	return columns
}

func (r *Report) monthInitials(month string) string {
	start, _ := time.Parse(monthLayout, month)
	return fmt.Sprintf("%.3s", r.names.Month(start.Month()))
}

func sales(m insights.MonthFigures) float64 { return float64(m.SalesCents) / 100 }

func orders(m insights.MonthFigures) float64 { return float64(m.Orders) }

// brief labels a value in the few characters that fit over a column.
func brief(value float64) string {
	switch size := max(value, -value); {
	case size >= 999_500:
		return fmt.Sprintf("%.1fM", value/1e6)
	case size >= 10_000:
		return fmt.Sprintf("%.0fk", value/1e3)
	case size >= 1_000:
		return fmt.Sprintf("%.1fk", value/1e3)
	}
	return words.Number(int(value))
}
