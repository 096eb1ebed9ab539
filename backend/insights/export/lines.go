package export

import (
	"context"
	"encoding/json"
	"io"

	"tanda/backend/insights"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Line is a stored line as other programs get it. Its JSON fields are a public interface.
type Line struct {
	Order      string              `json:"order_id"`
	Date       string              `json:"date"`
	Time       string              `json:"time"`
	Branch     string              `json:"branch"`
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
	Kind       shop.Kind           `json:"kind"`
	Precision  string              `json:"date_precision"` // day, week, month or year; empty with no date
	Source     string              `json:"-"`              // named after a file, whereas equal orders give equal JSON
}

// record is all that an export says of a line.
type record struct {
	Line
	Mentions []Mention `json:"mentions"` // never null
}

// Mention is one thing that a line's comment says. Its JSON fields are a public interface.
type Mention struct {
	Topic   string    `json:"topic"`
	Tone    shop.Tone `json:"tone"`
	Problem string    `json:"problem"`
	Quote   string    `json:"quote"`
}

// eachLine visits the selected lines, in a record that it reuses, and counts them. Each comment is on one of them only.
func (s Selection) eachLine(ctx context.Context, visit func(*record) error) (count int, err error) {
	rows, args, err := s.rowsSQL(ctx)
	if err != nil {
		return 0, err
	}
	catalog, err := problems.Load(ctx, s.DB.Reader())
	if err != nil {
		return 0, err
	}
	var (
		l                   = record{Mentions: []Mention{}}
		hasSale, hasComment bool
		labels              store.LineLabels
	)
	targets := []any{
		&hasSale, &hasComment, &l.Order, &l.Date, &l.Time, &l.Branch, &l.Channel, &l.Product, &l.Quantity, &l.TotalCents, &l.Cancelled,
		&l.Customer, &l.Rating, &l.Comment, &l.Source, (*string)(&l.Kind), &l.Precision,
	}
	targets = append(targets, labels.Targets()...)
	err = store.Each(ctx, s.DB.Reader(), targets, func() error {
		if !hasSale {
			l.Product, l.Quantity, l.TotalCents = "", shop.Maybe[float64]{}, shop.Maybe[int64]{}
		}
		l.Mentions = l.Mentions[:0]
		if hasComment {
			label, author := labels.InForce()
			l.Topic, l.Tone, l.LabelledBy = label.Topic, string(label.Tone), string(author)
			for _, stored := range labels.Mentions() {
				m := catalog.Mend(stored)
				l.Mentions = append(l.Mentions, Mention{m.Topic, m.Tone, m.Problem, m.Quote(l.Comment)})
			}
		} else {
			l.Comment, l.Topic, l.Tone, l.LabelledBy = "", "", "", ""
		}
		count++
		return visit(&l)
	}, `WITH r (position, sale, comment) AS (`+rows+`)
		SELECT r.sale <> 0, r.comment <> 0, l.number, l.date, l.time, l.branch, l.channel, l.product, l.quantity, l.total_cents, l.cancelled,
		       l.customer, l.rating, c.comment, (SELECT name FROM sources s WHERE s.id = l.source_id),
		       iif(l.review, 'reviews', iif(l.message, 'messages', 'orders')), iif(l.date <> '' AND l.date_precision = '', 'day', l.date_precision), `+store.LabelColumns+`
		FROM r CROSS JOIN lines l ON l.id = iif(r.sale, r.sale, r.comment)
		CROSS JOIN `+store.LinesWithLabels+` c ON c.id = iif(r.comment, r.comment, r.sale)
		ORDER BY r.position`, args...)
	return count, err
}

// rowsSQL selects the position and the two lines of each insights.Row. With no filter, no snapshot needs loading.
func (s Selection) rowsSQL(ctx context.Context) (query string, args []any, err error) {
	if s.Filter == (insights.Filter{}) {
		return "SELECT id, id, iif(counts_comment, id, 0) FROM lines", nil, nil
	}
	rows, err := s.Insights.Rows(ctx, s.Filter)
	if err != nil {
		return "", nil, err
	}
	pairs := make([][2]int64, len(rows))
	for i, row := range rows {
		pairs[i] = [2]int64{row.Sale, row.Comment}
	}
	list, err := json.Marshal(pairs)
	return "SELECT key, value ->> 0, value ->> 1 FROM json_each(?)", []any{string(list)}, err
}

func (s Selection) writeJSONLines(ctx context.Context, w io.Writer) (int, error) {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return s.eachLine(ctx, func(l *record) error { return encoder.Encode(l) })
}
