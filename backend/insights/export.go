package insights

import (
	"context"
	"encoding/json"
	"io"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// ExportedLine is a stored line as other programs get it. Its JSON fields are a public interface.
type ExportedLine struct {
	Order      string              `json:"order_id"`
	Date       string              `json:"date"`
	Time       string              `json:"time"`
	Channel    string              `json:"channel"`
	Product    string              `json:"product"`
	Quantity   shop.Maybe[float64] `json:"quantity"`
	TotalCents shop.Maybe[int64]   `json:"total_cents"`
	Cancelled  bool                `json:"cancelled"`
	Customer   string              `json:"customer"`
	Comment    string              `json:"comment"`
	Rating     shop.Maybe[float64] `json:"rating"`
	Topic      string              `json:"topic"`
	Tone       string              `json:"tone"`
	LabelledBy string              `json:"labelled_by"`
}

// WriteJSONLines writes every line in the order in which it was first stored, and returns how many there were.
func WriteJSONLines(ctx context.Context, db *store.DB, w io.Writer) (count int, err error) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	var l ExportedLine
	err = store.Each(ctx, db.Reader(), []any{
		&l.Order, &l.Date, &l.Time, &l.Channel, &l.Product, &l.Quantity, &l.TotalCents, &l.Cancelled,
		&l.Customer, &l.Comment, &l.Rating, &l.Topic, &l.Tone, &l.LabelledBy,
	}, func() error { count++; return encoder.Encode(&l) }, `
		SELECT number, date, time, channel, product, quantity, total_cents, cancelled,
		       customer, comment, rating, topic, tone, labelled_by
		FROM labelled_lines ORDER BY id`)
	return count, err
}
