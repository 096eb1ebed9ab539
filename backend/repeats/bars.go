package repeats

import (
	"slices"
	"time"
)

const mostBars = 24

// Bar is a stretch of time.
type Bar struct {
	Start  string `json:"start"` // 10:05, 2026-02-28 or 2026-02
	Orders int    `json:"orders"`
	Copies int    `json:"copies"`
}

// event is what was written at one moment.
type event struct {
	date, clock    string
	orders, copies int
	rows           int // stored lines
	at             time.Time
}

// barsOf spreads events over the finest steps that are few enough to read. Those with no date are left out.
func barsOf(all []event) []Bar {
	var events []event
	allTimed := true
	for _, e := range all {
		var timed bool
		e.at, timed = instant(e.date, e.clock)
		if !timed {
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
