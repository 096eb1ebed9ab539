package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// Digest tells what the selection says in a few plain lines, to paste into a message.
func (s Selection) Digest(ctx context.Context, fixes []Fix) (string, error) {
	n, err := s.names(ctx)
	if err != nil {
		return "", err
	}
	overview, err := s.Insights.Overview(ctx, s.Filter, s.Language)
	if err != nil {
		return "", err
	}
	var paragraphs []string
	for _, lines := range [][]string{
		{n.Say("digest.title", nil), n.digestScope(s.Filter, overview.Choices), n.digestFigures(overview)},
		n.digestProblems(overview.Problems),
		{n.digestStrengths(overview.Strengths), n.digestFix(fixes, s.Filter)},
		{n.digestCaution(overview.Headline)},
	} {
		if paragraph := joinLines(lines); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return strings.Join(paragraphs, "\n\n"), nil
}

// joinLines drops the empty lines, and keeps each other on one line, so that no quote can pass for a line of ours.
func joinLines(lines []string) string {
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// digestScope gives dates even if the filter has none, since the reader has no screen to look at.
func (n names) digestScope(filter insights.Filter, all insights.FilterChoices) string {
	if filter.From == "" && filter.To == "" {
		filter.From, filter.To = all.From, all.To
	}
	return n.filter(filter)
}

func (n names) digestFigures(overview insights.Overview) string {
	h := overview.Headline
	var figures []string
	if !h.OnlyReviews() {
		figures = append(figures, n.Say("digest.orders", shop.Facts{"Count": h.Orders}))
		if overview.Choices.HasAmounts {
			figures = append(figures, n.Say("export.figure.sales", nil)+": "+words.Money(h.SalesCents))
		}
	}
	if h.Reviews > 0 {
		figures = append(figures, n.Say("digest.reviews", shop.Facts{"Count": h.Reviews}))
	}
	return strings.Join(append(figures, n.Say("digest.comments", shop.Facts{"Count": h.Comments})), " · ")
}

func (n names) digestProblems(problems []insights.RankedProblem) []string {
	if len(problems) == 0 {
		return nil
	}
	lines := []string{n.Say("digest.to_fix", nil)}
	for i, problem := range first(maxActions, problems) {
		name := problem.Name
		if problem.Urgent && problem.Recent {
			name = n.Say("digest.urgent", nil) + " " + name
		}
		lines = append(lines, fmt.Sprintf("%d. %s: %s", i+1, name, n.evidence(problem)))
		if len(problem.Quotes) > 0 {
			lines = append(lines, "“"+problem.Quotes[0].Text+"”")
		}
	}
	return lines
}

func (n names) digestStrengths(strengths []insights.Strength) string {
	if len(strengths) == 0 {
		return ""
	}
	var counts []string
	for _, strength := range first(maxStrengths, strengths) {
		counts = append(counts, withCount(n.topics[strength.Topic], strength.Comments))
	}
	return n.Say("report.strengths", nil) + ": " + strings.Join(counts, ", ")
}

func (n names) digestFix(fixes []Fix, filter insights.Filter) string {
	latest := latestFixes(1, fixes, filter.To)
	if len(latest) == 0 {
		return ""
	}
	fix := latest[0]
	return n.Say("digest.fix", shop.Facts{"Problem": fix.Problem, "Date": n.day(fix.Date), "Verdict": fix.Verdict})
}

func (n names) digestCaution(h insights.Headline) string {
	switch {
	case h.Unlabelled > 0:
		return n.Say("digest.unlabelled", shop.Facts{"Count": h.Unlabelled})
	case h.Provisional > 0:
		return n.Say("digest.provisional", nil)
	}
	return ""
}
