package fixes

import (
	"context"
	"math"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// Assessment is a fix, and what customers have said since.
type Assessment struct {
	shop.Fix
	Name      string   `json:"name"`   // the problem's
	Before    Evidence `json:"before"` // the six months that end the day before
	After     Evidence `json:"after"`  // from its day on
	Verdict   Effect   `json:"verdict"`
	WeeksMore int      `json:"weeks_more,omitzero"` // if it is too early, and waiting will help
	Title     string   `json:"title"`               // the verdict in a few words of her language
	Sentence  string   `json:"sentence"`            // the figures behind it, and any reason to doubt them

	authorsDiffer bool
	approximate   int // comments that are on neither side
}

// Evidence is the labelled comments of one side of a fix.
type Evidence struct {
	Comments   int `json:"comments"`
	Complaints int `json:"complaints"` // those that name the problem
}

func (e Evidence) rate() float64 { return float64(e.Complaints) / float64(max(e.Comments, 1)) }

const (
	monthsBefore = 6
	week         = 7 * 24 * time.Hour
	// Claude and the rules do not find the same complaints. Past this gap between
	// the shares that Claude read on each side, the gap alone could make a change.
	maxAuthorGap = 0.2
)

func measure(ctx context.Context, engine *insights.Engine, fix shop.Fix) (Assessment, error) {
	day, err := time.Parse(time.DateOnly, fix.Date)
	if err != nil {
		return Assessment{}, err
	}
	start := monthsEarlier(day, monthsBefore).Format(time.DateOnly)
	before, err := engine.CountProblem(ctx, fix.Problem, start, day.AddDate(0, 0, -1).Format(time.DateOnly))
	if err != nil {
		return Assessment{}, err
	}
	after, err := engine.CountProblem(ctx, fix.Problem, fix.Date, "")
	if err != nil {
		return Assessment{}, err
	}
	data, err := engine.Choices(ctx)
	if err != nil {
		return Assessment{}, err
	}

	a := Assessment{Fix: fix, Before: Evidence{before.Comments, before.Complaints}, After: Evidence{after.Comments, after.Complaints}}
	a.Verdict, a.approximate = judge(a.Before, a.After), before.Approximate+after.Approximate
	a.authorsDiffer = before.Comments > 0 && after.Comments > 0 && math.Abs(claudeShare(before)-claudeShare(after)) > maxAuthorGap
	if a.authorsDiffer {
		a.Verdict = a.Verdict.tentative()
	}
	if a.Verdict == TooEarly {
		perWeek := float64(before.Comments+after.Comments) / weeksBetween(max(start, data.From), data.To)
		a.WeeksMore = weeksMore(a.Before, a.After, perWeek)
	}
	return a, nil
}

func claudeShare(c insights.ProblemCount) float64 { return float64(c.ByClaude) / float64(c.Comments) }

// monthsEarlier goes to the last day of a month that lacks that day, where AddDate would run into the next.
func monthsEarlier(day time.Time, months int) time.Time {
	earlier := day.AddDate(0, -months, 0)
	if earlier.Day() != day.Day() {
		return earlier.AddDate(0, 0, -earlier.Day())
	}
	return earlier
}

// weeksBetween is at least 1, also when the data has no dates.
func weeksBetween(first, last string) float64 {
	from, _ := time.Parse(time.DateOnly, first)
	to, _ := time.Parse(time.DateOnly, last)
	return max(float64(to.Sub(from))/float64(week), 1)
}

func (a *Assessment) describe(language words.Language) {
	a.Title = language.Say("fixes.verdict."+string(a.Verdict), nil)
	a.Sentence = language.Say("fixes.nothing_before", nil)
	if a.Before.Comments > 0 {
		a.describeSides(language)
	}
	if a.approximate > 0 {
		a.Sentence += " " + language.Say("when.out_of_fix", shop.Facts{"Count": a.approximate})
	}
}

func (a *Assessment) describeSides(language words.Language) {
	a.Sentence = language.Say("fixes.before", a.Before.facts())
	add := func(id string, facts shop.Facts) { a.Sentence += " " + language.Say(id, facts) }
	if a.After.Comments == 0 {
		add("fixes.nothing_after", nil)
	} else {
		add("fixes.after", a.After.facts())
	}
	switch {
	case a.WeeksMore > 0:
		add("fixes.weeks_more", shop.Facts{"Count": a.WeeksMore})
	case a.Verdict == TooEarly:
		add("fixes.few_before", nil)
	case a.Verdict == a.Verdict.tentative() && a.Verdict != Same && !a.authorsDiffer:
		add("fixes.not_sure", nil)
	}
	if a.authorsDiffer {
		add("fixes.authors_differ", nil)
	}
}

func (e Evidence) facts() shop.Facts {
	return shop.Facts{"Complaints": e.Complaints, "Count": e.Comments, "Percent": int(math.Round(100 * e.rate()))}
}
