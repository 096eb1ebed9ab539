// Package insights answers the owner's questions about her orders. It only reads, and owns its queries.
package insights

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Breakdown counts comments by topic and tone. An order's comment counts once.
type Breakdown struct {
	Topics     []TopicCount `json:"topics"` // the most mentioned first
	Labelled   int          `json:"labelled"`
	Unlabelled int          `json:"unlabelled"`
}

// TopicCount is the comments on one topic.
type TopicCount struct {
	Topic    string `json:"topic"`
	Total    int    `json:"total"`
	Positive int    `json:"positive"`
	Neutral  int    `json:"neutral"`
	Negative int    `json:"negative"`
}

// ByTopic returns the Breakdown of all stored comments.
func ByTopic(ctx context.Context, db *store.DB) (Breakdown, error) {
	counts, err := store.All(ctx, db.Reader(),
		func(c *TopicCount) []any { return []any{&c.Topic, &c.Total, &c.Positive, &c.Neutral, &c.Negative} }, `
		SELECT topic, count(*), sum(tone = ?), sum(tone = ?), sum(tone = ?)
		FROM labelled_lines WHERE counts_comment = 1
		GROUP BY topic ORDER BY count(*) DESC, topic`, shop.Positive, shop.Neutral, shop.Negative)
	var breakdown Breakdown
	for _, count := range counts {
		if count.Topic == "" {
			breakdown.Unlabelled = count.Total
			continue
		}
		breakdown.Labelled += count.Total
		breakdown.Topics = append(breakdown.Topics, count)
	}
	return breakdown, err
}
