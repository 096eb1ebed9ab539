package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// commentsOfOrder selects the comments in the order of line ?1, by the two indexes that lead to an order's lines.
const commentsOfOrder = `SELECT c.* FROM lines own, corrected_lines c WHERE own.id = ?1 AND c.counts_comment
	AND (c.id = own.order_id OR c.order_id = own.order_id AND c.order_id <> c.id)`

// putCorrection sets or, with nil, removes her label for one line's comment, and for no other in its order.
func putCorrection(ctx context.Context, tx *sql.Tx, line int64, hers *shop.Annotation) error {
	if err := moveCorrectionsToEditedTexts(ctx, tx, line); err != nil {
		return err
	}
	if hers != nil {
		return writeCorrection(ctx, tx, line, *hers)
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM corrections
		WHERE (source_id, number, scope, text_id) = (SELECT source_id, number, scope, text_id FROM lines WHERE id = ?)`, line)
	return err
}

// moveCorrectionsToEditedTexts stores each label in a line's order under the text that shows it now.
// Until then one label may stand for several comments, and changing it would change them all.
func moveCorrectionsToEditedTexts(ctx context.Context, tx *sql.Tx, line int64) error {
	type move struct {
		line, oldText int64
		hers          shop.Annotation
	}
	targets := func(m *move) []any { return []any{&m.line, &m.oldText, &m.hers.Topic, &m.hers.Tone, &m.hers.Mentions} }
	moves, err := All(ctx, tx, targets, `SELECT id, corrected_text, corrected_topic, corrected_tone, corrected_mentions
		FROM (`+commentsOfOrder+`) WHERE corrected_text <> text_id`, line)
	if err != nil {
		return err
	}
	for _, m := range moves {
		_, err := tx.ExecContext(ctx, `DELETE FROM corrections
			WHERE (source_id, number, scope, text_id) = (SELECT source_id, number, scope, ? FROM lines WHERE id = ?)`, m.oldText, m.line)
		if err != nil {
			return err
		}
		m.hers.Mentions = m.hers.Mentions.WithoutQuotes()
		if err := writeCorrection(ctx, tx, m.line, m.hers); err != nil {
			return err
		}
	}
	return nil
}

func writeCorrection(ctx context.Context, tx *sql.Tx, line int64, hers shop.Annotation) error {
	_, err := tx.ExecContext(ctx, `
		REPLACE INTO corrections (source_id, number, scope, text_id, product, only_comment, topic, tone, mentions)
		SELECT source_id, number, scope, text_id, product, (SELECT count(DISTINCT text_id) = 1 FROM (`+commentsOfOrder+`)), ?2, ?3, ?4
		FROM lines WHERE id = ?1 AND text_id IS NOT NULL`, line, hers.Topic, hers.Tone, hers.Mentions)
	return err
}
