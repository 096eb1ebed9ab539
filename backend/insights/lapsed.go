package insights

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

const (
	regularVisits = 4
	regularDays   = 21 // from the first visit to the last, so that a week's holiday makes no regular
	lapseRhythms  = 3  // a silence of more than this many of the customer's usual gaps is a lapse
	lapseDays     = 30 // and none shorter is
	partingVisits = 3  // a complaint counts as made before leaving from this many visits before the end

	daysInAMonth = 365.25 / 12
)

// LapsedCustomer is a regular who stopped coming.
type LapsedCustomer struct {
	Customer     string `json:"customer"` // the pseudonym
	Line         int64  `json:"line"`     // whose history is all of theirs
	Orders       int    `json:"orders"`
	LastOrder    string `json:"last_order"`
	LastDate     string `json:"last_date"`
	Source       string `json:"source"` // of the last order
	Branch       string `json:"branch"` // likewise
	EveryDays    int    `json:"every_days"`
	SilentDays   int    `json:"silent_days"`
	MonthlyCents int64  `json:"monthly_cents"`
	Complained   bool   `json:"complained"`
	Complaint    string `json:"complaint,omitempty"` // the last one, shortened
}

// lapse is a LapsedCustomer in codes.
type lapse struct {
	*customer
	monthlyCents int64
	complaint    int32 // a line, or noCode
}

func (c *customer) isRegular() bool { return len(c.visits) >= regularVisits && c.span() >= regularDays }

// rhythm is the mean of the days between a regular's visits.
func (c *customer) rhythm() float64 { return float64(c.span()) / float64(len(c.visits)-1) }

// monthlySpending gives the last visit its gap too: four weekly visits are the spending of four weeks, not of three.
func (c *customer) monthlySpending() int64 {
	return int64(math.Round(float64(c.cents) * daysInAMonth / (float64(c.span()) + c.rhythm())))
}

// findLapses returns the lapsed whose last visit is selected, those who spent most first, and counts them into totals.
func (v visitSelection) findLapses(totals *Customers) (lapses []lapse) {
	for code := range v.visits.customers {
		c := &v.visits.customers[code]
		marks := v.marksOf(c)
		switch {
		case !anyMarked(marks, selectedVisit):
		case c.isSharedPhone():
			totals.SharedPhones++
		case c.isRegular():
			totals.Regulars++
			if marks[len(marks)-1]&selectedVisit != 0 && v.hasLapsed(c) {
				lapses = append(lapses, lapse{c, c.monthlySpending(), v.partingComplaint(code)})
			}
		}
	}
	for _, l := range lapses {
		totals.Lapsed++
		totals.MonthlyCents += l.monthlyCents
		if l.complaint != noCode {
			totals.Complained++
		} else if anyMarked(v.marksOf(l.customer)[len(l.visits)-partingVisits:], unlabelledVisit) {
			totals.Unlabelled++
		}
	}
	slices.SortFunc(lapses, func(a, b lapse) int {
		return cmp.Or(cmp.Compare(b.monthlyCents, a.monthlyCents), cmp.Compare(b.orders, a.orders), cmp.Compare(a.slot, b.slot))
	})
	return lapses
}

func (v visitSelection) hasLapsed(c *customer) bool {
	silence := v.daysSince(c.last())
	return silence >= lapseDays && float64(silence) > lapseRhythms*c.rhythm()
}

// partingComplaint may be of an order after the last visit, which was cancelled.
func (v visitSelection) partingComplaint(code int) int32 {
	visits, line := v.visits.customers[code].visits, v.lastComplaint[code]
	if line == noCode || v.day[line] < v.day[visits[len(visits)-partingVisits].line] {
		return noCode
	}
	return line
}

func (v visitSelection) describeLapses(ctx context.Context, q store.Querier, lapses []lapse) ([]LapsedCustomer, error) {
	var lasts, complaints []int32
	for _, l := range lapses {
		lasts = append(lasts, l.last().line)
		if l.complaint != noCode {
			complaints = append(complaints, l.complaint)
		}
	}
	orders, ordersErr := v.readOrders(ctx, q, lasts)
	comments, commentsErr := v.readComments(ctx, q, complaints)
	list := make([]LapsedCustomer, len(lapses))
	for n, l := range lapses {
		i := l.last().line
		list[n] = LapsedCustomer{
			Customer: orders[v.id[i]].customer, Line: v.id[i], Orders: int(l.orders),
			LastOrder: orders[v.id[i]].number, LastDate: v.day[i].String(),
			Source: v.sources.shown[v.source[i]], Branch: v.branches.shown[v.branch[i]],
			EveryDays: int(math.Round(l.rhythm())), SilentDays: v.daysSince(l.last()), MonthlyCents: l.monthlyCents,
			Complained: l.complaint != noCode, Complaint: shorten(comments[l.complaint].text),
		}
		if l.complaint != noCode && v.day[l.complaint] > v.day[i] {
			list[n].Line = v.id[l.complaint]
		}
	}
	return list, cmp.Or(ordersErr, commentsErr)
}

func (v visitSelection) rule(language words.Language) string {
	rule := language.Say("customers.rule", shop.Facts{
		"Visits": regularVisits, "Days": regularDays, "Rhythms": lapseRhythms, "Silence": lapseDays, "Parting": partingVisits,
	})
	ends := slices.DeleteFunc(slices.Clone(v.ends), func(end dayNumber) bool { return end == 0 })
	switch {
	case len(ends) == 0:
		return rule
	case slices.Min(ends) != slices.Max(ends):
		return rule + " " + language.Say("customers.until_each", nil)
	}
	end := ends[0].code().time()
	return rule + " " + language.Say("customers.until", shop.Facts{"Day": end.Day(), "Month": language.Month(end.Month()), "Year": end.Year()})
}
