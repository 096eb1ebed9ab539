package insights

import (
	"context"
	"iter"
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
		if s.marks[i]&saidMark == 0 {
			continue
		}
		if page.Total++; page.Total > offset && len(page.Comments) < limit {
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
	v, text := s.verdicts[i], s.text[i]
	return Comment{
		Line: s.id[i], TextID: s.texts.ids[text], Date: s.day[i].String(),
		Product: s.products.shown[s.product[i]], Channel: s.channels.shown[s.channel[i]],
		Topic: s.topics[v.topic].Key, Tone: toneCodes[v.tone], LabelledBy: labellerCodes[v.by],
		Equal: int(s.texts.uses[text]), Review: v.review,
	}
}

// LineIDs yields, in rising order, the ids of the lines behind the filter's sales, cancelled ones too.
// If the filter asks something of the comments, the lines that hold those comments are among them.
func (e *Engine) LineIDs(ctx context.Context, filter Filter) (iter.Seq[int64], error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return nil, err
	}
	wanted := uint8(soldMark)
	if s.narrowed {
		wanted |= saidMark
	}
	return func(yield func(int64) bool) {
		for i, marks := range s.marks {
			if marks&wanted != 0 && !yield(s.id[i]) {
				return
			}
		}
	}, nil
}
