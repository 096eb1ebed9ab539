package insights

import (
	"context"
	"unicode/utf16"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Comments returns a page of the comments that match the filter, newest first.
func (e *Engine) Comments(ctx context.Context, filter Filter, offset, limit int) (CommentPage, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return CommentPage{}, err
	}
	page := CommentPage{Stale: s.stale}
	var lines []int32
	for _, i := range s.newest {
		if s.marks[i]&commentMark == 0 {
			continue
		}
		page.Total++
		if page.Total > offset && len(lines) < limit {
			lines = append(lines, i)
		}
	}
	page.Comments, err = s.commentsAt(ctx, e.db.Reader(), lines)
	return page, err
}

func (s *snapshot) commentsAt(ctx context.Context, q store.Querier, lines []int32) (comments []Comment, err error) {
	stored, err := s.readComments(ctx, q, lines)
	for _, i := range lines {
		c := s.commentAt(i)
		c.Order, c.Text = stored[i].order, stored[i].text
		for _, m := range stored[i].mentions {
			c.Mentions = append(c.Mentions, mentionIn(c.Text, m))
		}
		comments = append(comments, c)
	}
	return comments, err
}

func mentionIn(text string, m shop.Mention) CommentMention {
	mention := CommentMention{Topic: m.Topic, Tone: m.Tone, Problem: m.Problem, Quote: m.Quote(text)}
	if mention.Quote != "" {
		mention.Start = utf16Length(text[:m.Start])
		mention.End = mention.Start + utf16Length(mention.Quote)
	}
	return mention
}

func utf16Length(text string) (length int) {
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length
}

func (s *snapshot) commentAt(i int32) Comment {
	l, text := s.labels[i], s.text[i]
	alike := s.texts.alike[text]
	kept := s.equalCorrected[alike]
	if s.corrected[i] {
		kept--
	}
	return Comment{
		Line: s.id[i], TextID: s.texts.ids[text], Date: s.day[i].String(), Precision: precisions[s.precision[i]],
		Product: s.products.shown[s.product[i]], Channel: s.channels.shown[s.channel[i]],
		Branch: s.branches.shown[s.branch[i]], OfReview: s.counts[i].review,
		Topic: s.topics[l.topic].Key, Tone: toneCodes[l.tone], LabelledBy: authorCodes[l.by],
		Equal: int(s.textUses[alike]), Kept: kept, Review: l.review,
		Stars: s.stars[i].value(), Contradicts: l.review && s.contradictsStars(int(i)),
	}
}

// storedComment is the part of a comment that is only ever displayed, and so stays in the database.
type storedComment struct {
	order, text string
	mentions    []shop.Mention // mended
}

// readComments returns the stored comments of those lines, by line.
func (s *snapshot) readComments(ctx context.Context, q store.Querier, lines []int32) (map[int32]storedComment, error) {
	ids, texts, lineOf := make([]int64, len(lines)), make([]int64, len(lines)), make(map[int64]int32, len(lines))
	for n, i := range lines {
		ids[n], texts[n], lineOf[s.id[i]] = s.id[i], s.texts.ids[s.text[i]], i
	}
	bodies, err := bodiesByID(ctx, q, texts)
	if err != nil {
		return nil, err
	}
	found := make(map[int32]storedComment, len(lines))
	for n, i := range lines {
		found[i] = storedComment{text: bodies[texts[n]]}
	}
	var (
		id, text int64
		order    string
		labels   store.LineLabels
	)
	return found, store.Each(ctx, q, append([]any{&id, &text, &order}, labels.Targets()...), func() error {
		i := lineOf[id]
		comment := storedComment{order: order, text: found[i].text}
		if text == s.texts.ids[s.text[i]] { // a running import may have given the line another comment
			for _, m := range labels.Mentions() {
				comment.mentions = append(comment.mentions, s.catalog.Mend(m))
			}
		}
		found[i] = comment
		return nil
	}, "SELECT id, coalesce(text_id, 0), number, "+store.LabelColumns+" FROM "+store.LinesWithLabels+
		" WHERE id IN (SELECT value FROM json_each(?))", store.List(ids))
}

func bodiesByID(ctx context.Context, q store.Querier, ids []int64) (map[int64]string, error) {
	var id int64
	var body string
	found := make(map[int64]string, len(ids))
	return found, store.Each(ctx, q, []any{&id, &body}, func() error {
		found[id] = body
		return nil
	}, "SELECT id, body FROM texts WHERE id IN (SELECT value FROM json_each(?))", store.List(ids))
}
