package store

import "context"

// Earlier names, for the callers that still use them.
type (
	Pick     = TextQuery
	Bulk     = Workload
	Standing = LabelCounts
)

// Standing is the earlier name of Counts.
func (l Labels) Standing(ctx context.Context) (LabelCounts, error) { return l.Counts(ctx) }
