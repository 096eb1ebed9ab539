package insights_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tanda/backend/insights"
)

func TestAStrayDateCountsInTheTotalsAndInNoMonth(t *testing.T) {
	const usual = "2026-01-05 2026-01-20 2026-02-05 2026-02-06 2026-03-05 2026-03-09 "
	for _, test := range []struct {
		dates, span, strays string
		months              int
	}{
		{usual + "2062-03-05", "2026-01-05 2026-03-09", "2062-03-05", 3},
		{usual + "2006-03-05 2062-03-05", "2026-01-05 2026-03-09", "2062-03-05 2006-03-05", 3},
		{usual + "2027-01-05", "2026-01-05 2026-03-09", "2027-01-05", 3},
		{usual + "2026-05-10", "2026-01-05 2026-05-10", "", 5},                        // ordered ahead
		{usual + "2025-01-06", "2025-01-06 2026-03-09", "", 15},                       // last year's season
		{usual + "2024-01-05 2024-01-06 2024-01-07", "2024-01-05 2026-03-09", "", 27}, // too many to be slips
	} {
		dates, sheet := strings.Fields(test.dates), "Pedido,Fecha,Total\n"
		for i, date := range dates {
			sheet += fmt.Sprintf("P%d,%s,1\n", i, date)
		}
		s := newScene(t, sheet)
		s.db.Now = func() time.Time { return time.Date(2026, time.March, 20, 0, 0, 0, 0, time.UTC) }
		o := s.overview(insights.Filter{})
		same(t, "span", o.Choices.From+" "+o.Choices.To, test.span)
		same(t, "strays", strings.Join(o.Choices.StrayDates, " "), test.strays)
		same(t, "months and orders", [2]int{len(o.Months), o.Headline.Orders}, [2]int{test.months, len(dates)})
		for _, stray := range o.Choices.StrayDates {
			same(t, "months when asked for", len(s.overview(insights.Filter{From: stray, To: stray}).Months), 1)
		}
	}
}
