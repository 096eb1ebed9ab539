package insights

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// Customers tells of the regulars who stopped coming, and of who comes back after a complaint.
type Customers struct {
	Summary      string           `json:"summary"`
	Rule         string           `json:"rule"`
	Regulars     int              `json:"regulars"` // lapsed or not
	Lapsed       int              `json:"lapsed"`
	Complained   int              `json:"complained"`    // of the lapsed
	Unlabelled   int              `json:"unlabelled"`    // of the others, those whose last comments have no label yet
	MonthlyCents int64            `json:"monthly_cents"` // what the lapsed used to spend
	SharedPhones int              `json:"shared_phones"` // taken for no one person, and left out
	List         []LapsedCustomer `json:"customers"`     // those who spent most first
	Comeback     *Comeback        `json:"comeback,omitempty"`
	Stale        bool             `json:"stale"`
}

// CustomerQuery chooses among the lapsed. The filter is asked of their last visit; who has lapsed never depends on it.
type CustomerQuery struct {
	Filter
	Complained bool `json:"complained,omitempty"` // list only those who complained
}

// Customers sums up the regulars, and lists a stretch of those who have lapsed.
func (e *Engine) Customers(ctx context.Context, query CustomerQuery, offset, limit int, language words.Language) (Customers, error) {
	s, err := e.selectLines(ctx, query.Filter)
	if err != nil {
		return Customers{}, err
	}
	v := s.selectVisits()
	result := Customers{Comeback: v.comeback(language), Stale: s.stale}
	lapses := v.findLapses(&result)
	result.Summary, result.Rule = result.summary(language), v.rule(language)
	if query.Complained {
		lapses = slices.DeleteFunc(lapses, func(l lapse) bool { return l.complaint == noCode })
	}
	lapses = lapses[min(offset, len(lapses)):]
	result.List, err = v.describeLapses(ctx, e.db.Reader(), lapses[:min(limit, len(lapses))])
	return result, err
}

func (c Customers) summary(language words.Language) string {
	switch {
	case c.Regulars == 0:
		return language.Say("customers.no_regulars", nil)
	case c.Lapsed == 0:
		return language.Say("customers.none_lapsed", nil)
	}
	summary := language.Say("customers.lapsed", shop.Facts{"Count": c.Lapsed})
	if c.Complained > 0 {
		summary += "; " + language.Say("customers.complained", shop.Facts{"Count": c.Complained, "Of": c.Lapsed})
	}
	if units := (c.MonthlyCents + 50) / 100; units > 0 {
		summary += "; " + language.Say("customers.spent", shop.Facts{"Count": c.Lapsed, "Units": units})
	}
	if c.Unlabelled > 0 {
		summary += ". " + language.Say("customers.unlabelled", shop.Facts{"Count": c.Unlabelled})
	}
	return summary + "."
}

// Each visit of a selection has these marks.
const (
	selectedVisit   = 1 << iota
	complaintVisit  // it has a complaint
	unlabelledVisit // it has a comment that may be one
)

// visitSelection is the customers' visits under a filter and the labels in force.
type visitSelection struct {
	*selection
	visits        *visitTable
	visitMarks    []uint8     // by slot
	lastComplaint []int32     // by customer: a line, or noCode
	ends          []dayNumber // by source: the last day on which a visit would have been seen
}

func (s *selection) selectVisits() visitSelection {
	t := s.allVisits()
	v := visitSelection{s, t, make([]uint8, t.slots), slices.Repeat([]int32{noCode}, len(t.customers)), t.ends(dayOf(s.now).number())}
	for i, slot := range t.slotOf {
		if s.marks[i]&saleMark != 0 {
			v.visitMarks[slot] |= selectedVisit
		}
		switch {
		case !s.counts[i].comment:
		case s.labels[i].by == byNobody:
			v.visitMarks[slot] |= unlabelledVisit
		case s.labels[i].tone == negativeTone:
			v.visitMarks[slot] |= complaintVisit
			if last := &v.lastComplaint[s.customer[i]]; *last == noCode || s.day[i] >= s.day[*last] {
				*last = int32(i)
			}
		}
	}
	return v
}

func (v visitSelection) marksOf(c *customer) []uint8 { return v.visitMarks[c.slot:][:len(c.visits)] }

func anyMarked(marks []uint8, mark uint8) bool {
	return slices.ContainsFunc(marks, func(m uint8) bool { return m&mark != 0 })
}

// handoverDays is how near to the end of one source another must begin, to be taken for its continuation.
const handoverDays = 31

// ends returns the day that each source's data reaches. A source that was exported earlier than another has its
// own, or all its customers would seem to have left.
func (t *visitTable) ends(today dayNumber) []dayNumber {
	byStart := slices.SortedFunc(slices.Values(t.coverage), func(a, b coverage) int { return cmp.Compare(a.first, b.first) })
	ends := make([]dayNumber, len(t.coverage))
	for source, own := range t.coverage {
		end := own.last
		for _, next := range byStart {
			if next.first > own.first && max(next.first-end, end-next.first) <= handoverDays {
				end = max(end, next.last)
			}
		}
		ends[source] = min(end, today)
	}
	return ends
}

// daysSince returns how many days of data follow a visit.
func (v visitSelection) daysSince(at visit) int { return int(v.ends[v.source[at.line]] - at.day) }
