package store

import (
	"context"

	"tanda/backend/shop"
)

// ReadProblems returns the problems that she added or changed, oldest first.
func ReadProblems(ctx context.Context, q Querier) ([]shop.Problem, error) {
	return All(ctx, q, func(p *shop.Problem) []any {
		return []any{&p.Key, &p.Topic, &p.Name, scanJSON(&p.Phrases), &p.Retired, &p.MergedInto}
	}, "SELECT key, topic, name, phrases, retired, merged_into FROM problems ORDER BY rowid")
}
