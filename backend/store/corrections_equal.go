package store

import (
	"bytes"
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// equalText is one stored spelling of a comment, with the label that she has given it, if any.
type equalText struct {
	body   string
	former shop.FormerLabel
}

// equalTexts returns every stored spelling of a comment.
func equalTexts(ctx context.Context, tx *sql.Tx, comment string) ([]equalText, error) {
	var (
		id           int64
		body         sql.RawBytes
		folded, gist []byte
		equal        []int64
		wanted       = shop.AppendGist(nil, shop.AppendFolded(nil, []byte(comment)))
	)
	err := Each(ctx, tx, []any{&id, &body}, func() error {
		folded = shop.AppendFolded(folded[:0], body)
		gist = shop.AppendGist(gist[:0], folded)
		if bytes.Equal(gist, wanted) {
			equal = append(equal, id)
		}
		return nil
	}, "SELECT id, body FROM texts")
	if err != nil {
		return nil, err
	}
	targets := func(t *equalText) []any {
		return []any{&t.former.Text, &t.body, scanJSON(&t.former.Label), &t.former.Mentions}
	}
	return All(ctx, tx, targets, `
		SELECT id, body, iif(topic IS NULL, 'null', json_object('topic', topic, 'tone', tone)), coalesce(mentions, '')
		FROM texts LEFT JOIN owner_labels ON text_id = id WHERE id IN (SELECT value FROM json_each(?))`, List(equal))
}

// annotateEqualTexts gives her label to every spelling of a comment or, with nil, removes it from them all.
func annotateEqualTexts(ctx context.Context, tx *sql.Tx, comment string, hers *shop.Annotation) (displaced shop.Displaced, err error) {
	equal, err := equalTexts(ctx, tx, comment)
	if err != nil {
		return nil, err
	}
	for _, text := range equal {
		var respelled *shop.Annotation
		if hers != nil {
			respelled = &shop.Annotation{Label: hers.Label, Mentions: hers.Mentions.Respelled(comment, text.body)}
		}
		if err := putOwnerLabel(ctx, tx, text.former.Text, respelled); err != nil {
			return nil, err
		}
		displaced = append(displaced, text.former)
	}
	return displaced, nil
}

// putOwnerLabel sets or, with nil, removes her label for every comment that has a text.
func putOwnerLabel(ctx context.Context, tx *sql.Tx, text int64, hers *shop.Annotation) error {
	if hers == nil {
		_, err := tx.ExecContext(ctx, `DELETE FROM owner_labels WHERE text_id = ?`, text)
		return err
	}
	_, err := tx.ExecContext(ctx, `REPLACE INTO owner_labels (text_id, topic, tone, mentions, revision)
		SELECT id, ?, ?, ?, (SELECT max(revision) FROM prompts) FROM texts WHERE id = ?`, hers.Topic, hers.Tone, hers.Mentions, text)
	return err
}
