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
const writtenOnDays = `SELECT date, time, sum(counts_order), count(*) FROM lines
	WHERE date BETWEEN ? AND ? AND date IN (SELECT value FROM json_each(?))
		AND source_id IN (SELECT value FROM json_each(?)) AND NOT ruled_copy
	GROUP BY date, time`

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
	var (
		e    event
		rows int
	)
	err := store.Each(ctx, db.Reader(), []any{&e.date, &e.clock, &e.orders, &rows}, func() error {
		events, analysis.Rows, analysis.RealOrders = append(events, e), analysis.Rows+rows, analysis.RealOrders+e.orders
		return nil
	}, writtenOnDays, slices.Min(days), slices.Max(days), store.List(slices.Compact(days)), store.List(slices.Compact(sources)))
	if err != nil {
		return IncidentAnalysis{}, err
	}
	analysis.Bars = barsOf(events)
	analysis.Times, err = i.times().Get(ctx, db)
	return analysis, err
}
