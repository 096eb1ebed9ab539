package insights

import (
	"context"

	"tanda/backend/store"
)

// ProblemCount is how often the labelled comments of a period name one problem.
type ProblemCount struct {
	Comments   int
	Complaints int
	ByClaude   int // the comments in which Claude looked for problems; in the others, the rules did
}

// CountProblem counts between two dates, both inclusive. An empty date sets no limit.
func (e *Engine) CountProblem(ctx context.Context, problem, from, to string) (ProblemCount, error) {
	labelled, err := e.selectLines(ctx, Filter{From: from, To: to, Labelled: true})
	if err != nil {
		return ProblemCount{}, err
	}
	naming := &selection{snapshot: labelled.snapshot, filter: labelled.filter, onlyProduct: anyCode, marks: make([]uint8, len(labelled.id))}
	naming.filter.Problem = problem
	naming.mark()

	read, err := store.Column[int64](ctx, e.db.Reader(), "SELECT text_id FROM claude_labels WHERE mentions <> ''")
	readByClaude := make([]bool, len(labelled.texts.ids))
	for _, id := range read {
		readByClaude[labelled.texts.code(id)] = true
	}
	var count ProblemCount
	for i, marks := range labelled.marks {
		if marks&commentMark == 0 {
			continue
		}
		count.Comments++
		if naming.marks[i]&commentMark != 0 {
			count.Complaints++
		}
		if readByClaude[labelled.text[i]] {
			count.ByClaude++
		}
	}
	return count, err
}
