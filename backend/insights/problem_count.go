package insights

import (
	"context"
	"slices"
)

// ProblemCount is how often the labelled comments of a period name one problem.
type ProblemCount struct {
	Comments    int
	Complaints  int
	ByClaude    int // the comments whose mentions are Claude's
	Approximate int // comments left out, since their dates may be on either side of a limit
}

// CountProblem counts between two dates, both inclusive. An empty date sets no limit.
// An approximate date counts only if it is inside by its whole margin.
func (e *Engine) CountProblem(ctx context.Context, problem, from, to string) (ProblemCount, error) {
	if err := (Filter{From: from, To: to}).check(); err != nil {
		return ProblemCount{}, err
	}
	s, err := e.selectLines(ctx, Filter{Labelled: true})
	if err != nil {
		return ProblemCount{}, err
	}
	var count ProblemCount
	code := int32(s.catalog.Index(problem))
	days := newDateRange(from, to).held[exactDay]
	for i, marks := range s.marks {
		if marks&commentMark == 0 || !days.has(s.day[i]) {
			continue
		}
		if margin := precisions[s.precision[i]].Margin(); margin > 0 && (!days.has(s.day[i].plus(-margin)) || !days.has(s.day[i].plus(margin))) {
			count.Approximate++
			continue
		}
		count.Comments++
		summary := s.summaryAt(i)
		if slices.Contains(summary.problems, code) {
			count.Complaints++
		}
		if summary.mentionsBy == byClaude {
			count.ByClaude++
		}
	}
	return count, nil
}
