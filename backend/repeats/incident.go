package repeats

import (
	"cmp"
	"slices"
	"time"

	"tanda/backend/shop"
)

// A burst that runs past midnight is still one incident.
const burstGap = time.Hour

// Figures measure some copies. Those that she restored are real orders, and stay out.
type Figures struct {
	Orders     int               `json:"orders"` // that have copies
	ExtraRows  int               `json:"extra_rows"`
	Customers  int               `json:"customers"`
	Overstated shop.Maybe[int64] `json:"overstated_cents"` // missing if the sheet has no amounts
}

func figuresOf(orders []Order) Figures {
	var f Figures
	customers := map[string]bool{}
	for _, order := range orders {
		before := f.ExtraRows
		for _, c := range order.Copies {
			if c.Verdict != shop.IsReal {
				f.ExtraRows++
				f.Overstated.V, f.Overstated.Valid = f.Overstated.V+c.cents, f.Overstated.Valid || c.Amount.Valid
			}
		}
		if f.ExtraRows > before {
			f.Orders++
			customers[order.customer] = true
		}
	}
	delete(customers, "")
	f.Customers = len(customers)
	return f
}

// Incident is the repeats that one import brought to light, with those of the same days that later files added.
type Incident struct {
	Figures
	ID       int64   `json:"id"`   // that import's
	From     string  `json:"from"` // the first and the last of its days; empty in a sheet with no dates
	To       string  `json:"to"`
	Repeated []Order `json:"repeated"`
}

// incidentsOf groups orders, which must come sorted by the import that first had their copies, and then by time.
func incidentsOf(orders []*Order) []Incident {
	incidents := []Incident{}
	byDay, latest := map[string]int{}, map[int]time.Time{}
	for _, order := range orders {
		day := order.Original.Date
		at, timed := instant(day, order.Original.Time)
		i, known := byDay[day]
		if !known {
			i = len(incidents) - 1
			goesOn := timed && at.Sub(latest[i]).Abs() <= burstGap
			if i < 0 || incidents[i].ID != order.firstSeen && !goesOn {
				incidents, i = append(incidents, Incident{ID: order.firstSeen}), i+1
			}
		}
		byDay[day] = i
		if timed {
			latest[i] = at
		}
		incident := &incidents[i]
		incident.Repeated, incident.To = append(incident.Repeated, *order), max(incident.To, day)
		if day != "" && (incident.From == "" || day < incident.From) {
			incident.From = day
		}
	}
	for i := range incidents {
		incidents[i].Figures = figuresOf(incidents[i].Repeated)
	}
	slices.Reverse(incidents)
	return incidents
}

// bounds returns the first and the last copy.
func (i Incident) bounds() (first, last Row) {
	for _, order := range i.Repeated {
		for _, c := range order.Copies {
			if c.Verdict == shop.IsReal || c.Date == "" {
				continue
			}
			if first.Date == "" || c.when() < first.when() {
				first = c.Row
			}
			if c.when() > last.when() {
				last = c.Row
			}
		}
	}
	return first, last
}

// start is the minute of the first copy, or if the sheet has no times, the beginning of its day.
func (i Incident) start() (at time.Time, timed bool) {
	first, _ := i.bounds()
	at, timed = instant(first.Date, cmp.Or(first.Time, "00:00"))
	return at.Truncate(time.Minute), timed
}
