package export

import (
	"context"
	"slices"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

// What one sheet of paper holds.
const (
	trendMonths = 12
	maxFindings = 4
	maxTopics   = 7
	maxRepeated = 4
)

// Report is one month of a Selection.
type Report struct {
	Month string // 2026-02

	names   names
	filter  insights.Filter // with no dates
	made    time.Time
	start   time.Time
	lastDay int // with orders, if they stop before the month does; otherwise 0

	current  insights.Overview
	previous insights.Headline // of the month before, up to the same lastDay
	history  insights.Overview // of the trendMonths that end with this one
}

// Months lists those that can have a report, the latest first. The filter's dates do not narrow them.
func (s Selection) Months(ctx context.Context) ([]string, error) {
	overview, err := s.Insights.Overview(ctx, s.undated(), s.Language)
	var months []string
	for _, month := range slices.Backward(overview.Months) {
		if month.Orders > 0 {
			months = append(months, month.Month)
		}
	}
	return months, err
}

// Report gathers a month's figures, in place of the filter's dates. With no month, it takes the latest that has orders.
func (s Selection) Report(ctx context.Context, month string) (*Report, error) {
	months, err := s.Months(ctx)
	switch {
	case err != nil:
		return nil, err
	case len(months) == 0:
		return nil, shop.Fail(shop.NotFound, "report.no_orders", nil)
	case month == "":
		month = months[0]
	}
	empty := shop.Fail(shop.NotFound, "report.empty_month", shop.Facts{"Month": month, "First": months[len(months)-1], "Last": months[0]})
	r := &Report{Month: month, filter: s.undated(), made: s.DB.Now()}
	if r.start, err = time.Parse(monthLayout, month); err != nil {
		return nil, empty
	}
	if r.names, err = s.names(ctx); err != nil {
		return nil, err
	}
	end := r.start.AddDate(0, 1, -1)
	if r.current, err = s.between(ctx, r.start, end); err != nil {
		return nil, err
	}
	if r.current.Headline.Orders == 0 {
		return nil, empty
	}
	if r.history, err = s.between(ctx, r.start.AddDate(0, 1-trendMonths, 0), end); err != nil {
		return nil, err
	}

	// Half a month set against a whole one would read as a collapse.
	previousStart, previousEnd := r.start.AddDate(0, -1, 0), r.start.AddDate(0, 0, -1)
	if last, err := time.Parse(time.DateOnly, r.current.Choices.To); err == nil && !last.Before(r.start) && last.Before(end) {
		r.lastDay = last.Day()
		previousEnd = previousStart.AddDate(0, 0, min(r.lastDay, previousEnd.Day())-1)
	}
	previous, err := s.between(ctx, previousStart, previousEnd)
	r.previous = previous.Headline
	return r, err
}

func (s Selection) undated() insights.Filter {
	s.Filter.From, s.Filter.To = "", ""
	return s.Filter
}

func (s Selection) between(ctx context.Context, first, last time.Time) (insights.Overview, error) {
	s.Filter.From, s.Filter.To = first.Format(time.DateOnly), last.Format(time.DateOnly)
	return s.Insights.Overview(ctx, s.Filter, s.Language)
}

// findings are the changes that only the months before can show, and then what stands out within the month.
func (r *Report) findings() []insights.Finding {
	changes := slices.DeleteFunc(slices.Clone(r.history.Findings), func(f insights.Finding) bool {
		return f.Kind != insights.ComplaintsRose && f.Kind != insights.ComplaintsFell
	})
	// The month's own comparisons reach back too, and may find the same change.
	others := slices.DeleteFunc(slices.Clone(r.current.Findings), func(f insights.Finding) bool {
		return slices.ContainsFunc(changes, func(told insights.Finding) bool { return told.Kind == f.Kind && told.Topic == f.Topic })
	})
	return first(maxFindings, append(changes, others...))
}

func first[T any](count int, all []T) []T { return all[:min(count, len(all))] }

func ratio[T int | int64](part, whole T) float64 {
	if whole <= 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
