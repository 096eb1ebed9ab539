package repeats

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// IncidentAnalysis sets an incident among all the orders of its days.
type IncidentAnalysis struct {
	Incident
	Rows       int         `json:"rows"`
	RealOrders int         `json:"real_orders"`
	Bars       []Bar       `json:"bars"`
	Times      Times       `json:"times"`
	Began      string      `json:"began"` // the minute of the first copy, written like her times; empty if the sheet has none
	ToClean    []ExtraRows `json:"to_clean"`
}

// writtenOnDays sums the lines of some days, moment by moment. Dates have no index, so every line is tried:
// the range comes first because it is the cheapest test.
func writtenOnDays(ctx context.Context, db *store.DB, days []string, sources []int64) ([]event, error) {
	halves, err := store.InHalves(ctx, db, func(half store.Half) ([]event, error) {
		return store.All(ctx, half, func(e *event) []any { return []any{&e.date, &e.clock, &e.orders, &e.rows} }, `
			SELECT date, time, sum(counts_order), count(*) FROM lines
			WHERE `+half.Has("id", "lines")+` AND date BETWEEN ? AND ? AND date IN (SELECT value FROM json_each(?))
				AND source_id IN (SELECT value FROM json_each(?)) AND NOT ruled_copy
			GROUP BY date, time`, slices.Min(days), slices.Max(days), store.List(days), store.List(sources))
	})
	return slices.Concat(halves[:]...), err
}

// Examine returns the analysis of an incident. It reads through the stored lines.
func (i Incident) Examine(ctx context.Context, db *store.DB) (IncidentAnalysis, error) {
	var (
		days    []string
		sources []int64
		events  []event
	)
	for _, order := range i.Repeated {
		days, sources = append(days, order.Original.Date), append(sources, order.source)
		for _, c := range order.Copies {
			if c.Verdict != shop.IsReal {
				events = append(events, event{date: c.Date, clock: c.Time, copies: 1})
			}
		}
	}
	analysis := IncidentAnalysis{Incident: i, Rows: i.ExtraRows, ToClean: i.toClean()}
	if start, timed := i.start(); timed {
		analysis.Began = start.Format(timeLayout)
	}
	written, err := writtenOnDays(ctx, db, slices.Compact(days), slices.Compact(sources))
	if err != nil {
		return IncidentAnalysis{}, err
	}
	for _, e := range written {
		analysis.Rows, analysis.RealOrders = analysis.Rows+e.rows, analysis.RealOrders+e.orders
	}
	analysis.Bars = barsOf(append(events, written...))
	analysis.Times, err = i.times().Get(ctx, db)
	return analysis, err
}
