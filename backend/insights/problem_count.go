package insights

import (
	"context"
	"slices"
)

// ProblemCount is how often the labelled comments of a period name one problem.
type ProblemCount struct {
	Comments   int
	Complaints int
	ByClaude   int // the comments whose mentions are Claude's
}

// CountProblem counts between two dates, both inclusive. An empty date sets no limit.
func (e *Engine) CountProblem(ctx context.Context, problem, from, to string) (ProblemCount, error) {
	s, err := e.selectLines(ctx, Filter{From: from, To: to, Labelled: true})
	if err != nil {
		return ProblemCount{}, err
	}
	var count ProblemCount
	code := int32(s.catalog.Index(problem))
	for i, marks := range s.marks {
		if marks&commentMark == 0 {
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
