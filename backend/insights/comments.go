package insights

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Filter narrows the comments. What it leaves empty matches all.
type Filter struct {
	Topic string    `json:"topic,omitempty"`
	Tone  shop.Tone `json:"tone,omitempty"`
}

// Comment is what a customer wrote on one order, with its label if it has one.
type Comment struct {
	Line    int64     `json:"line"`
	Order   string    `json:"order_id"`
	Date    string    `json:"date"`
	Product string    `json:"product"`
	Text    string    `json:"text"`
	Topic   string    `json:"topic,omitempty"`
	Tone    shop.Tone `json:"tone,omitempty"`
}

// Comments returns a page of the comments that a Breakdown counts, newest first.
func Comments(ctx context.Context, db *store.DB, filter Filter, offset, limit int) ([]Comment, error) {
	return store.All(ctx, db.Reader(),
		func(c *Comment) []any {
			return []any{&c.Line, &c.Order, &c.Date, &c.Product, &c.Text, &c.Topic, &c.Tone}
		}, `
		SELECT id, number, date, product, comment, topic, tone
		FROM labelled_lines WHERE counts_comment = 1 AND ?1 IN ('', topic) AND ?2 IN ('', tone)
		ORDER BY date DESC, id DESC LIMIT ?3 OFFSET ?4`, filter.Topic, filter.Tone, limit, offset)
}
