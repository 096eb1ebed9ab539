package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// Corrections is the owner's own labels, which no import and no other labeller ever changes.
type Corrections struct{ db *DB }

// Corrections returns that part of the database.
func (db *DB) Corrections() Corrections { return Corrections{db} }

// Correct stores her label. One for every equal comment also replaces those that she gave their orders one by one.
func (c Corrections) Correct(ctx context.Context, correction shop.Correction) (displaced shop.Displaced, err error) {
	err = c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := checkLabel(ctx, tx, correction.Label); err != nil {
			return err
		}
		ofOrder, ofText, err := wordsOn(ctx, tx, correction.Line)
		if err != nil {
			return err
		}
		if !correction.AllEqual {
			displaced = shop.Displaced{ofOrder}
			return putWord(ctx, tx, ofOrder, &correction.Label)
		}
		if displaced, err = wordsOnOrdersWith(ctx, tx, ofText.Text); err != nil {
			return err
		}
		for _, word := range displaced {
			if err := putWord(ctx, tx, word, nil); err != nil {
				return err
			}
		}
		displaced = append(displaced, ofText)
		return putWord(ctx, tx, ofText, &correction.Label)
	})
	return displaced, err
}

// Withdraw takes back the label of hers that a line shows: its order's, or else that of every equal comment.
func (c Corrections) Withdraw(ctx context.Context, line int64) (displaced shop.Displaced, err error) {
	err = c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		shown, ofText, err := wordsOn(ctx, tx, line)
		if err != nil {
			return err
		}
		if shown.Label == nil {
			shown = ofText
		}
		if shown.Label == nil {
			return shop.Fail(shop.NotFound, "correction.not_hers", nil)
		}
		displaced = shop.Displaced{shown}
		return putWord(ctx, tx, shown, nil)
	})
	return displaced, err
}

// Restore undoes a Correct or a Withdraw.
func (c Corrections) Restore(ctx context.Context, displaced shop.Displaced) error {
	return c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, word := range displaced {
			if err := putWord(ctx, tx, word, word.Label); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c Corrections) change(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return c.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := work(ctx, tx); err != nil {
			return err
		}
		return touch(ctx, tx, correctionsRevision)
	})
}

func checkLabel(ctx context.Context, tx *sql.Tx, label shop.Label) error {
	if !slices.Contains(shop.Tones, label.Tone) {
		return shop.Fail(shop.Usage, "correction.unknown_tone", nil)
	}
	topics, err := Column[string](ctx, tx, `SELECT key FROM topics WHERE NOT retired ORDER BY position`)
	if err != nil || slices.Contains(topics, label.Topic) {
		return err
	}
	return shop.Fail(shop.Usage, "correction.unknown_topic", shop.Facts{"Topics": strings.Join(topics, ", ")})
}

// wordsOn returns what she has said of a line's order, and of its text.
func wordsOn(ctx context.Context, tx *sql.Tx, line int64) (ofOrder, ofText shop.FormerWord, err error) {
	var order, text shop.Label
	err = tx.QueryRowContext(ctx, `
		SELECT text_id, coalesce(c.topic, ''), coalesce(c.tone, ''), coalesce(o.topic, ''), coalesce(o.tone, '')
		FROM lines LEFT JOIN corrections c USING (source_id, number, scope) LEFT JOIN owner_labels o USING (text_id)
		WHERE id = ? AND text_id IS NOT NULL`, line,
	).Scan(&ofText.Text, &order.Topic, &order.Tone, &text.Topic, &text.Tone)
	if errors.Is(err, sql.ErrNoRows) {
		err = shop.Fail(shop.NotFound, "correction.gone", nil)
	}
	ofOrder.Line, ofOrder.Label, ofText.Label = line, given(order), given(text)
	return ofOrder, ofText, err
}

func given(label shop.Label) *shop.Label {
	if label.Topic == "" {
		return nil
	}
	return &label
}

func wordsOnOrdersWith(ctx context.Context, tx *sql.Tx, text int64) (shop.Displaced, error) {
	return All(ctx, tx, func(word *shop.FormerWord) []any { return []any{&word.Line, scanJSON(&word.Label)} }, `
		SELECT id, json_object('topic', topic, 'tone', tone) FROM lines CROSS JOIN corrections USING (source_id, number, scope)
		WHERE EXISTS (SELECT 1 FROM corrections) AND text_id = ?`, text)
}

// putWord gives a label to the order or the text that a word is about, or with nil takes hers away.
func putWord(ctx context.Context, tx *sql.Tx, about shop.FormerWord, label *shop.Label) (err error) {
	switch {
	case about.Line != 0 && label != nil:
		_, err = tx.ExecContext(ctx, `REPLACE INTO corrections (source_id, number, scope, topic, tone)
			SELECT source_id, number, scope, ?, ? FROM lines WHERE id = ?`, label.Topic, label.Tone, about.Line)
	case about.Line != 0:
		_, err = tx.ExecContext(ctx, `DELETE FROM corrections
			WHERE (source_id, number, scope) = (SELECT source_id, number, scope FROM lines WHERE id = ?)`, about.Line)
	case label != nil:
		_, err = tx.ExecContext(ctx, `REPLACE INTO owner_labels (text_id, topic, tone, revision)
			SELECT id, ?, ?, (SELECT max(revision) FROM prompts) FROM texts WHERE id = ?`, label.Topic, label.Tone, about.Text)
	default:
		_, err = tx.ExecContext(ctx, `DELETE FROM owner_labels WHERE text_id = ?`, about.Text)
	}
	return err
}
