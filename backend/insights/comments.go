package insights

import (
	"context"

	"tanda/backend/store"
)

// Comments returns a page of the comments that match the filter, newest first.
func (e *Engine) Comments(ctx context.Context, filter Filter, offset, limit int) (CommentPage, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return CommentPage{}, err
	}
	page := CommentPage{Stale: s.stale}
	var lines, texts []int64
	for _, i := range s.newest {
		if s.marks[i]&commentMark == 0 {
			continue
		}
		page.Total++
		if page.Total > offset && len(page.Comments) < limit {
			comment := s.commentAt(i)
			page.Comments, lines, texts = append(page.Comments, comment), append(lines, comment.Line), append(texts, comment.TextID)
		}
	}
	numbers, err := stringsByID(ctx, e.db.Reader(), "SELECT id, number FROM lines", lines)
	if err != nil {
		return CommentPage{}, err
	}
	bodies, err := bodiesByID(ctx, e.db.Reader(), texts)
	for i := range page.Comments {
		c := &page.Comments[i]
		c.Order, c.Text = numbers[c.Line], bodies[c.TextID]
	}
	return page, err
}

func (s *snapshot) commentAt(i int32) Comment {
	l, text := s.labels[i], s.text[i]
	alike := s.texts.alike[text]
	kept := s.equalCorrected[alike]
	if s.corrected[i] {
		kept--
	}
	return Comment{
		Line: s.id[i], TextID: s.texts.ids[text], Date: s.day[i].String(),
		Product: s.products.shown[s.product[i]], Channel: s.channels.shown[s.channel[i]],
		Topic: s.topics[l.topic].Key, Tone: toneCodes[l.tone], LabelledBy: authorCodes[l.by],
		Equal: int(s.texts.uses[alike]), Kept: kept, Review: l.review,
	}
}

// stringsByID runs a query of ids and strings over those ids. What is only ever displayed stays in the database.
func stringsByID(ctx context.Context, q store.Querier, query string, ids []int64) (map[int64]string, error) {
	var id int64
	var value string
	found := make(map[int64]string, len(ids))
	return found, store.Each(ctx, q, []any{&id, &value}, func() error {
		found[id] = value
		return nil
	}, query+" WHERE id IN (SELECT value FROM json_each(?))", store.List(ids))
}

func bodiesByID(ctx context.Context, q store.Querier, ids []int64) (map[int64]string, error) {
	return stringsByID(ctx, q, "SELECT id, body FROM texts", ids)
}
