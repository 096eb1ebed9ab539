package export

import (
	"fmt"
	"slices"
	"strings"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// action is one thing to do, with the customers' words that ask for it.
type action struct {
	Name     string
	Urgent   bool
	Evidence string
	Advice   string
	Quotes   []string
}

// rankedProblems puts every urgent problem first, since each was recent in the period that the report covers.
func (r *Report) rankedProblems() []insights.RankedProblem {
	var urgent, others []insights.RankedProblem
	for _, problem := range r.current.Problems {
		if problem.Urgent {
			urgent = append(urgent, problem)
		} else {
			others = append(others, problem)
		}
	}
	return append(urgent, others...)
}

// actions are the most pressing problems and, if there is room, the complaints that name none.
func (r *Report) actions() []action {
	var actions []action
	for _, problem := range first(maxActions, r.rankedProblems()) {
		a := action{Name: problem.Name, Urgent: problem.Urgent, Evidence: r.names.evidence(problem), Advice: problem.Advice}
		if problem.Urgent { // the day tells her which batch or shift to look into
			a.Evidence += " · " + r.names.Say("report.last_seen", shop.Facts{"Date": r.names.day(problem.LastDate)})
		}
		for _, quote := range first(maxQuotes, problem.Quotes) {
			a.Quotes = append(a.Quotes, quote.Text)
		}
		actions = append(actions, a)
	}
	if quotes := r.otherComplaints(); len(quotes) > 0 {
		actions = append(actions, action{
			Name: r.names.Say("report.other_complaints", nil), Advice: r.names.Say("report.other_complaints_advice", nil), Quotes: quotes,
		})
	}
	return first(maxActions, actions)
}

func (r *Report) otherComplaints() []string {
	var texts []string
	for _, comment := range r.negative {
		named := slices.ContainsFunc(comment.Mentions, func(m insights.CommentMention) bool { return m.Problem != "" })
		if !named && !slices.Contains(texts, comment.Text) {
			texts = append(texts, comment.Text)
		}
	}
	return first(maxQuotes, texts)
}

// alsoNamed counts the problems that come after the actions.
func (r *Report) alsoNamed() string {
	problems := r.rankedProblems()
	if len(problems) <= maxActions {
		return ""
	}
	problems = problems[maxActions:]
	var counts []string
	for _, problem := range first(maxAlso, problems) {
		counts = append(counts, withCount(problem.Name, problem.Comments))
	}
	return r.names.Say("report.also", shop.Facts{"Problems": strings.Join(counts, ", "), "More": len(problems) - len(counts)})
}

// evidence gives a problem's count and base, its trend, its stars, and where it gathers.
func (n names) evidence(problem insights.RankedProblem) string {
	parts := []string{n.Say("report.comments_of", shop.Facts{"Part": problem.Comments, "Count": problem.Base})}
	if problem.Trend != nil {
		parts = append(parts, problem.Trend.Title)
	}
	if problem.Stars != nil {
		parts = append(parts, problem.Stars.Title)
	}
	return strings.Join(append(parts, clusterTitles(problem)...), " · ")
}

func clusterTitles(problem insights.RankedProblem) []string {
	var titles []string
	for _, cluster := range problem.Clusters {
		titles = append(titles, cluster.Title)
	}
	return titles
}

func withCount(name string, count int) string {
	return fmt.Sprintf("%s (%s)", name, words.Number(count))
}
