package repeats

import (
	"context"
	"slices"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

const mostBars = 24

// Study sets an incident among all the orders of its days.
type Study struct {
	Incident
	Rows       int         `json:"rows"`
	RealOrders int         `json:"real_orders"`
	Bars       []Bar       `json:"bars"`
	Times      Times       `json:"times"`
	Began      string      `json:"began"` // the minute of the first copy, written like her times; empty if the sheet has none
	ToClean    []ExtraRows `json:"to_clean"`
}

// Bar is a stretch of time.
type Bar struct {
	Start  string `json:"start"` // 10:05, 2026-02-28 or 2026-02
	Orders int    `json:"orders"`
	Copies int    `json:"copies"`
}

// Examine returns the study of an incident. It reads through the stored lines.
func (i Incident) Examine(ctx context.Context, db *store.DB) (Study, error) {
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
	study := Study{Incident: i, Rows: i.ExtraRows, ToClean: i.toClean()}
	if start, timed := i.start(); timed {
		study.Began = start.Format(TimeLayout)
	}
	var (
		e    event
		rows int
	)
	err := store.Each(ctx, db.Reader(), []any{&e.date, &e.clock, &e.orders, &rows}, func() error {
		events, study.Rows, study.RealOrders = append(events, e), study.Rows+rows, study.RealOrders+e.orders
		return nil
	}, `SELECT date, time, sum(counts_order), count(*) FROM lines WHERE NOT ruled_copy
		AND date IN (SELECT value FROM json_each(?)) AND source_id IN (SELECT value FROM json_each(?)) GROUP BY 1, 2`,
		store.List(slices.Compact(days)), store.List(slices.Compact(sources)))
	if err != nil {
		return Study{}, err
	}
	study.Bars = barsOf(events)
	study.Times, err = i.times().Get(ctx, db)
	return study, err
}

// event is what was written at one moment.
type event struct {
	date, clock    string
	orders, copies int
	at             time.Time
}

// barsOf spreads events over the finest steps that are few enough to read. Those with no date are left out.
func barsOf(all []event) []Bar {
	var events []event
	allTimed := true
	for _, e := range all {
		var timed bool
		if e.at, timed = instant(e.date, e.clock); !timed {
			e.at, _ = time.Parse(time.DateOnly, e.date)
		}
		if e.date != "" {
			events, allTimed = append(events, e), allTimed && timed
		}
	}
	bars := []Bar{}
	if len(events) == 0 {
		return bars
	}
	slices.SortFunc(events, func(a, b event) int { return a.at.Compare(b.at) })
	step, layout := scale(events[len(events)-1].at.Sub(events[0].at), allTimed)
	start := events[0].at.Truncate(step)
	for ; len(events) > 0; start = start.Add(step) {
		if label := start.Format(layout); len(bars) == 0 || bars[len(bars)-1].Start != label {
			bars = append(bars, Bar{Start: label})
		}
		for bar := &bars[len(bars)-1]; len(events) > 0 && events[0].at.Before(start.Add(step)); events = events[1:] {
			bar.Orders, bar.Copies = bar.Orders+events[0].orders, bar.Copies+events[0].copies
		}
	}
	return bars
}

func scale(span time.Duration, timed bool) (step time.Duration, layout string) {
	const day = 24 * time.Hour
	for _, step := range []time.Duration{time.Minute, 5 * time.Minute, 15 * time.Minute, 30 * time.Minute, time.Hour} {
		if timed && span < (mostBars-1)*step {
			return step, "15:04"
		}
	}
	if span <= 31*day {
		return day, time.DateOnly
	}
	return day, "2006-01"
}
