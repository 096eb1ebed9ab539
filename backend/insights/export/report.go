package export

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

// What one sheet of paper holds.
const (
	trendMonths    = 12
	maxActions     = 3
	maxQuotes      = 3
	maxAlso        = 6
	maxFixes       = 3
	maxFindings    = 2
	maxTopics      = 5
	maxStrengths   = 2
	maxSuggestions = 2
	maxProducts    = 7
)

// ReportOptions say what a report covers. With no period, it is the latest month that has orders
// or, failing that, reviews.
type ReportOptions struct {
	Week    string // 2026-W07, or any of its days
	Month   string // 2026-02
	Quarter string // 2026-Q1
	Fixes   []Fix  // all of hers
}

// Report is one week, month or quarter of a Selection.
type Report struct {
	period  period
	names   names
	filter  insights.Filter // with no dates
	made    time.Time
	lastDay time.Time // with orders, if they stop before the period does; otherwise zero

	current  insights.Overview
	negative []insights.Comment // the latest complaints of the period
	previous insights.Overview  // of the period before, up to the same lastDay
	history  insights.Overview  // of the trendMonths that end with this period
	places   insights.Places
	fixes    []Fix
}

// Unit says whether the report covers a week, a month or a quarter.
func (r *Report) Unit() insights.PeriodUnit { return r.period.unit() }

// Period is what the report covers: 2026-W07, 2026-02 or 2026-Q1.
func (r *Report) Period() string { return r.period.key() }

// Months lists those that can have a report, the latest first. The filter's dates do not narrow them.
func (s Selection) Months(ctx context.Context) ([]string, error) {
	active, err := s.Insights.ActiveMonths(ctx, s.undated())
	var months []string
	for _, month := range active {
		months = append(months, month.Month)
	}
	return months, err
}

// Report gathers the figures of a period, which takes the place of the filter's dates.
func (s Selection) Report(ctx context.Context, options ReportOptions) (*Report, error) {
	months, err := s.Insights.ActiveMonths(ctx, s.undated())
	if err != nil {
		return nil, err
	}
	if len(months) == 0 {
		return nil, shop.Fail(shop.NotFound, "report.no_orders", nil)
	}
	latest := max(slices.IndexFunc(months, func(m insights.ActiveMonth) bool { return m.HasOrders }), 0)
	covered, err := options.period(months[latest].Month)
	if err != nil {
		return nil, err
	}
	r := &Report{period: covered, filter: s.undated(), made: s.DB.Now()}
	if err := r.load(ctx, s); err != nil {
		return nil, err
	}
	if r.current.Headline.Orders+r.current.Headline.Reviews == 0 {
		return nil, shop.Fail(shop.NotFound, "report.empty_period", shop.Facts{"Period": r.Period(), "First": months[len(months)-1].Month, "Last": months[0].Month})
	}
	// An older report leaves out what she did afterwards. The latest has it, though no orders may have come since.
	fixedBy := covered.end().Format(time.DateOnly)
	if fixedBy >= r.current.Choices.To {
		fixedBy = ""
	}
	r.fixes = latestFixes(maxFixes, options.Fixes, fixedBy)
	return r, nil
}

func (o ReportOptions) period(latestMonth string) (period, error) {
	switch {
	case o.Week == "" && o.Quarter == "":
		return parseMonth(cmp.Or(o.Month, latestMonth))
	case o.Week == "" && o.Month == "":
		return parseQuarter(o.Quarter)
	case o.Month == "" && o.Quarter == "":
		return parseWeek(o.Week)
	}
	return period{}, shop.Fail(shop.Usage, "report.several_periods", nil)
}

func (r *Report) load(ctx context.Context, s Selection) (err error) {
	overview := func(first, last time.Time) (insights.Overview, error) {
		return s.Insights.Overview(ctx, s.between(first, last), s.Language)
	}
	start, end := r.period.start, r.period.end()
	if r.names, err = s.names(ctx); err != nil {
		return err
	}
	if r.current, err = overview(start, end); err != nil {
		return err
	}
	if r.negative, err = s.latestComplaints(ctx, s.between(start, end), r.current); err != nil {
		return err
	}
	if r.places, err = s.Insights.Places(ctx, s.between(start, end), s.Language); err != nil {
		return err
	}
	if r.history, err = overview(monthOf(end).moved(1-trendMonths).start, end); err != nil {
		return err
	}

	// Half a period set against a whole one would read as a collapse.
	previousEnd := r.period.previous().end()
	if last, err := time.Parse(time.DateOnly, r.current.Choices.To); err == nil && !last.Before(start) && last.Before(end) {
		r.lastDay, previousEnd = last, r.period.sameDayBefore(last)
	}
	r.previous, err = overview(r.period.previous().start, previousEnd)
	return err
}

// latestComplaints returns enough of them to find a few that name no problem.
func (s Selection) latestComplaints(ctx context.Context, filter insights.Filter, overview insights.Overview) ([]insights.Comment, error) {
	const enough = 50
	if len(overview.FewComplaints) > 0 || filter.Tone != "" && filter.Tone != shop.Negative {
		return overview.FewComplaints, nil
	}
	filter.Tone = shop.Negative
	page, err := s.Insights.Comments(ctx, filter, 0, enough)
	return page.Comments, err
}

func (s Selection) undated() insights.Filter {
	s.Filter.From, s.Filter.To = "", ""
	return s.Filter
}

func (s Selection) between(first, last time.Time) insights.Filter {
	s.Filter.From, s.Filter.To = first.Format(time.DateOnly), last.Format(time.DateOnly)
	return s.Filter
}

// previousIsIncomplete reports whether her orders begin after the first month of the period before, or
// after the first day of the week before.
func (r *Report) previousIsIncomplete() bool {
	if r.Unit() == insights.ByWeek {
		return r.current.Choices.From > r.period.previous().start.Format(time.DateOnly)
	}
	return r.current.Choices.From >= r.period.previous().start.AddDate(0, 1, 0).Format(time.DateOnly)
}

// findings are the changes that only the months before can show, and then those within the period.
func (r *Report) findings() []insights.Finding {
	changes := slices.DeleteFunc(slices.Clone(r.history.Findings), func(f insights.Finding) bool {
		return f.Kind != insights.ComplaintsRose && f.Kind != insights.ComplaintsFell
	})
	// The period's own comparisons reach back too, and may find the same change.
	others := slices.DeleteFunc(slices.Clone(r.current.Findings), func(f insights.Finding) bool {
		return f.Against == nil || slices.ContainsFunc(changes, func(told insights.Finding) bool { return told.Kind == f.Kind && told.Topic == f.Topic })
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
