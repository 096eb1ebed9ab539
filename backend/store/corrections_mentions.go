package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// maxOwnerMentions is far more than a comment says. It bounds what is read with every line.
const maxOwnerMentions = 100

// CorrectMentions stores her list of mentions, which makes the comment's main label hers too.
// The caller has checked the problems: see problems.CorrectMentions.
func (c Corrections) CorrectMentions(ctx context.Context, correction shop.MentionsCorrection) (displaced shop.Displaced, err error) {
	err = c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		comment, err := readComment(ctx, tx, correction.Line)
		if err != nil {
			return err
		}
		if comment.own.Text != correction.Text {
			return shop.Fail(shop.NotFound, "correction.gone", nil)
		}
		mentions, err := checkMentions(ctx, tx, comment, correction.Mentions)
		if err != nil {
			return err
		}
		hers := shop.Annotation{Label: shop.MainLabelAfter(comment.label, comment.mentions, mentions), Mentions: shop.StoreMentions(mentions)}
		displaced, err = annotate(ctx, tx, comment, hers, correction.AllEqual)
		return err
	})
	return displaced, err
}

// checkMentions returns her mentions with byte offsets, and each only once.
func checkMentions(ctx context.Context, tx *sql.Tx, comment labelledComment, given []shop.OwnerMention) (mentions []shop.Mention, err error) {
	if len(given) > maxOwnerMentions {
		return nil, shop.Fail(shop.Usage, "correction.many_mentions", shop.Facts{"Max": maxOwnerMentions})
	}
	for _, hers := range given {
		mention, inText := hers.In(comment.body)
		if !inText {
			return nil, shop.Fail(shop.Usage, "correction.bad_quote", nil)
		}
		// A retired topic stays on a comment that has it, and with a problem that is still in use under it.
		allowed := comment.label.Topic
		if mention.Problem != "" || slices.ContainsFunc(comment.mentions, func(m shop.Mention) bool { return m.Topic == mention.Topic }) {
			allowed = mention.Topic
		}
		if err := checkLabel(ctx, tx, mention.Label, allowed); err != nil {
			return nil, err
		}
		if !slices.Contains(mentions, mention) {
			mentions = append(mentions, mention)
		}
	}
	return mentions, nil
}

// fitMentions returns a former list as it can be stored now. An import may since have edited the comment of its line.
func fitMentions(ctx context.Context, tx *sql.Tx, former shop.FormerLabel) (shop.StoredMentions, error) {
	if former.Mentions == "" {
		return "", nil
	}
	var text Text
	err := One(ctx, tx, []any{&text.ID, &text.Body},
		"SELECT id, body FROM texts WHERE id = coalesce((SELECT text_id FROM lines WHERE id = ?), ?)", former.Line, former.Text)
	if err != nil {
		return "", err
	}
	mentions := shop.StoredMentions(former.Mentions)
	if text.ID != former.Text {
		mentions = mentions.WithoutQuotes()
	}
	if !mentions.Fits(text.Body) {
		return "", shop.Fail(shop.Usage, "correction.bad_quote", nil)
	}
	return mentions, nil
}
