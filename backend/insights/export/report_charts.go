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

// trend is a column for each month, up to that of the report.
type trend struct {
	Title   string
	Class   string
	Columns []trendColumn
}

type trendColumn struct {
	Month, Label string
	Height       float64
}

// measure is a month's value, and its label: empty if it has none.
type measure func(insights.MonthFigures) (float64, string)

func (r *Report) trends() []trend {
	var trends []trend
	if r.current.Headline.Labelled > 0 {
		trends = append(trends, r.trend("export.chart.complaints", "negative", complaintShare))
	}
	if r.current.Choices.HasAmounts {
		return append(trends, r.trend("export.chart.sales", "sales", sales))
	}
	return append(trends, r.trend("export.chart.orders", "sales", orders))
}

func (r *Report) trend(title, class string, measure measure) trend {
	highest := 0.0
	for _, month := range r.history.Months {
		value, _ := measure(month)
		highest = max(highest, value)
	}
	t := trend{Title: r.names.Say(title, nil), Class: class}
	for _, month := range r.history.Months {
		start, _ := time.Parse(monthLayout, month.Month)
		value, label := measure(month)
		column := trendColumn{Month: fmt.Sprintf("%.3s", r.names.Month(start.Month())), Label: label}
		if value > 0 {
			column.Height = 100 * value / highest
		}
		t.Columns = append(t.Columns, column)
	}
	return t
}

func complaintShare(m insights.MonthFigures) (float64, string) {
	if m.Labelled == 0 {
		return 0, ""
	}
	share := ratio(m.Negative, m.Labelled)
	return share, fmt.Sprintf("%.0f%%", math.Round(100*share)) // halves go up, as in the findings
}

func sales(m insights.MonthFigures) (float64, string) { return brief(float64(m.SalesCents) / 100) }

func orders(m insights.MonthFigures) (float64, string) { return brief(float64(m.Orders)) }

// brief labels a value in the few characters that fit over a column.
func brief(value float64) (float64, string) {
	switch size := max(value, -value); {
	case size >= 999_500:
		return value, fmt.Sprintf("%.1fM", value/1e6)
	case size >= 10_000:
		return value, fmt.Sprintf("%.0fk", value/1e3)
	case size >= 1_000:
		return value, fmt.Sprintf("%.1fk", value/1e3)
	}
	return value, words.Number(int(value))
}
