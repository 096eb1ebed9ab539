package insights_test

import (
	"fmt"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

// vagueScene has a comment on Wednesday 14 March 2018 for each of those precisions, numbered from 1.
func vagueScene(t *testing.T, precisions ...shop.DatePrecision) *scene {
	t.Helper()
	var reviews []review
	for i := range precisions {
		reviews = append(reviews, review{day: 72, text: fmt.Sprint("visita ", i), mentions: []shop.Mention{complaint("espera", 0, 0)}})
	}
	s := reviewScene(t, reviews)
	for i, precision := range precisions {
		s.write("orders", "UPDATE lines SET date_precision = ? WHERE id = ?", string(precision), i+1)
	}
	return s
}

func TestApproximateDatesStayOutOfFinerViews(t *testing.T) {
	s := vagueScene(t, shop.ToTheDay, shop.ToTheWeek, shop.ToTheMonth, shop.ToTheYear)
	for _, c := range []struct {
		from, to      string
		held, leftOut int
	}{
		{"2018-03-14", "2018-03-14", 1, 3},
		{"2018-03-12", "2018-03-18", 2, 2},
		{"2018-03-19", "2018-03-25", 0, 2},
		{"2018-03-01", "2018-03-30", 2, 2},
		{"2018-03-01", "2018-03-31", 3, 1},
		{"2018-01-01", "2018-12-31", 4, 0},
		{"2018-03-01", "", 3, 1},
		{"", "2018-03-31", 3, 1},
		{"", "9999-12-31", 4, 0},
		{"2019-01-01", "", 0, 0},
	} {
		f := insights.Filter{From: c.from, To: c.to}
		o := s.overview(f)
		same(t, c.from+"/"+c.to, [2]int{o.Headline.Comments, o.Approximate.OutOfFilter}, [2]int{c.held, c.leftOut})
		s.checkNumbers(f)
	}

	o, w := s.overview(insights.Filter{}), s.when(insights.Filter{})
	same(t, "the month", o.Months[0].Comments, 3)
	same(t, "left out", o.Approximate, insights.Approximate{OutOfMonths: 1, OutOfPeriods: 1})
	same(t, "Wednesday, and left out", [2]int{w.Week[2].Comments, w.Approximate}, [2]int{1, 3})
	same(t, "since a fix of that month", must(s.engine.CountProblem(t.Context(), "espera", "2018-03-01", "")),
		insights.ProblemCount{Comments: 2, Complaints: 2, Approximate: 2})
}

func TestDatesKnownMostlyToTheYearAreChartedByYear(t *testing.T) {
	s := vagueScene(t, shop.ToTheMonth, shop.ToTheYear, shop.ToTheYear)
	o := s.overview(insights.Filter{})
	same(t, "unit", o.PeriodUnit, insights.ByYear)
	same(t, "comments", o.Periods[0].Comments, 3)
	s.checkNumbers(insights.Filter{})
}

func TestAShortSpanIsChartedByWeek(t *testing.T) {
	var days []int
	for i := range 360 {
		days = append(days, i/3)
	}
	s, february := reviewScene(t, naming("espera", days...)), insights.Filter{From: "2018-02-01", To: "2018-02-28"}
	s.write("orders", "UPDATE lines SET date_precision = 'month' WHERE id = 120")
	var weeks []string
	for _, p := range s.overview(february).Periods {
		weeks = append(weeks, fmt.Sprintf("%s %s: %d", p.Period.Period, p.Name, p.Comments))
	}
	same(t, "weeks", weeks, []string{
		"2018-W05 1–4 feb: 12", "2018-W06 5–11 feb: 20", "2018-W07 12–18 feb: 21", "2018-W08 19–25 feb: 21", "2018-W09 26–28 feb: 9",
	})
	s.checkNumbers(february)
	same(t, "four months", s.overview(insights.Filter{}).PeriodUnit, insights.ByMonth)
}
