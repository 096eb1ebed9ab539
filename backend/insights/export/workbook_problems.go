package export

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"tanda/backend/insights"
)

// problemRowHeight is six lines, in points: three quotes of two lines each.
const problemRowHeight = 90

func problemColumns(n names) []columnOf[insights.RankedProblem] {
	type problem = insights.RankedProblem
	yes := map[bool]string{true: n.Say("export.filter.only", nil)}
	return []columnOf[problem]{
		{"export.column.problem", paragraph, 28, func(p *problem) any { return p.Name }},
		{"export.column.topic", text, 14, func(p *problem) any { return n.topics[p.Topic] }},
		{"export.column.urgent", text, 9, func(p *problem) any { return yes[p.Urgent] }},
		{"export.figure.complaints", tally, 11, func(p *problem) any { return p.Comments }},
		{"export.column.base", tally, 16, func(p *problem) any { return p.Base }},
		{"export.column.share", share, 11, func(p *problem) any { return ratio(p.Comments, p.Base) }},
		{"export.column.last_seen", day, 12, func(p *problem) any { return p.LastDate }},
		{"export.column.trend", paragraph, 22, trendTitle},
		{"export.column.clusters", paragraph, 24, func(p *problem) any { return strings.Join(clusterTitles(*p), "\n") }},
		{"export.column.advice", paragraph, 44, func(p *problem) any { return p.Advice }},
		{"export.column.quotes", paragraph, 80, quoteLines},
	}
}

func trendTitle(p *insights.RankedProblem) any {
	if p.Trend == nil {
		return nil
	}
	return p.Trend.Title
}

func quoteLines(p *insights.RankedProblem) any {
	var lines []string
	for _, quote := range p.Quotes {
		lines = append(lines, "“"+quote.Text+"”")
	}
	return joinLines(lines)
}

// addProblems lists them in the order of Results, on a sheet of their own if there are any.
func (b *book) addProblems(problems []insights.RankedProblem) error {
	if len(problems) == 0 {
		return nil
	}
	columns := append(problemColumns(b.names), problemStarColumns(problems)...)
	return addTable(b, "export.column.problems", columns, problems, excelize.RowOpts{Height: problemRowHeight})
}
