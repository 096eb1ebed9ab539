package export

import (
	"context"
	"encoding/json"
	"io"
	"slices"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Line is a stored line as other programs get it. Its JSON fields are a public interface.
type Line struct {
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
	Source     string              `json:"-"` // named after a file, whereas equal orders give equal JSON
}

// eachLine visits the selected lines, in a Line that it reuses, and counts them.
func (s Selection) eachLine(ctx context.Context, visit func(*Line) error) (count int, err error) {
	where, args := "", []any{}
	if s.Filter != (insights.Filter{}) {
		ids, err := s.Insights.LineIDs(ctx, s.Filter)
		if err != nil {
			return 0, err
		}
		where, args = "WHERE id IN (SELECT value FROM json_each(?))", []any{store.List(slices.Collect(ids))}
	}
	var l Line
	err = store.Each(ctx, s.DB.Reader(), []any{
		&l.Order, &l.Date, &l.Time, &l.Channel, &l.Product, &l.Quantity, &l.TotalCents, &l.Cancelled,
		&l.Customer, &l.Comment, &l.Rating, &l.Topic, &l.Tone, &l.LabelledBy, &l.Source,
	}, func() error { count++; return visit(&l) }, `
		SELECT number, date, time, channel, product, quantity, total_cents, cancelled,
		       customer, comment, rating, topic, tone, labelled_by, (SELECT name FROM sources s WHERE s.id = source_id)
		FROM labelled_lines `+where+` ORDER BY id`, args...)
	return count, err
}

func (s Selection) writeJSONLines(ctx context.Context, w io.Writer) (int, error) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return s.eachLine(ctx, func(l *Line) error { return encoder.Encode(l) })
}
