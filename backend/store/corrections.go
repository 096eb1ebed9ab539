package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// Corrections is the owner's own labels, which no import and no automatic labelling ever changes.
type Corrections struct{ db *DB }

// Corrections returns that part of the database.
func (db *DB) Corrections() Corrections { return Corrections{db} }

// Correct stores her label. One for every equal comment leaves alone the others that she labelled one by one.
func (c Corrections) Correct(ctx context.Context, correction shop.Correction) (displaced shop.Displaced, err error) {
	err = c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		comment, err := readComment(ctx, tx, correction.Line)
		if err != nil {
			return err
		}
		if err := checkLabel(ctx, tx, correction.Label, comment.topic); err != nil {
			return err
		}
		displaced = shop.Displaced{comment.own}
		if !correction.AllEqual {
			return setOwnerLabel(ctx, tx, comment.own, &correction.Label)
		}
		equal, err := labelsOfEqualTexts(ctx, tx, comment.body)
		if err != nil {
			return err
		}
		displaced = append(displaced, equal...)
		if err := setOwnerLabel(ctx, tx, comment.own, nil); err != nil {
			return err
		}
		return setOwnerLabels(ctx, tx, equal, &correction.Label)
	})
	return displaced, err
}

// Withdraw takes back the label of hers that a line shows: its comment's own, or else that of every equal comment.
func (c Corrections) Withdraw(ctx context.Context, line int64) (displaced shop.Displaced, err error) {
	err = c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		comment, err := readComment(ctx, tx, line)
		switch {
		case err != nil:
			return err
		case comment.labelledBy != shop.ByOwner:
			return shop.Fail(shop.NotFound, "correction.not_hers", nil)
		case comment.own.Label != nil:
			displaced = shop.Displaced{comment.own}
		default:
			displaced, err = labelsOfEqualTexts(ctx, tx, comment.body)
			if err != nil {
				return err
			}
		}
		return setOwnerLabels(ctx, tx, displaced, nil)
	})
	return displaced, err
}

// Restore undoes a Correct or a Withdraw.
func (c Corrections) Restore(ctx context.Context, displaced shop.Displaced) error {
	return c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, former := range displaced {
			if err := setOwnerLabel(ctx, tx, former, former.Label); err != nil {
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

// checkLabel accepts a retired topic only on a comment that has it, so that she can confirm it or change its tone.
func checkLabel(ctx context.Context, tx *sql.Tx, label shop.Label, shownTopic string) error {
	if !slices.Contains(shop.Tones, label.Tone) {
		return shop.Fail(shop.Usage, "correction.unknown_tone", nil)
	}
	offered, err := Column[string](ctx, tx, `SELECT key FROM topics WHERE NOT retired OR key = ? ORDER BY position`, shownTopic)
	if err != nil || slices.Contains(offered, label.Topic) {
		return err
	}
	var retired bool
	if err := One(ctx, tx, []any{&retired}, `SELECT retired FROM topics WHERE key = ?`, label.Topic); err != nil {
		return err
	}
	if retired {
		return shop.Fail(shop.Usage, "correction.retired_topic", nil)
	}
	return shop.Fail(shop.Usage, "correction.unknown_topic", shop.Facts{"Topics": strings.Join(offered, ", ")})
}

// labelledComment is a line's comment before a change.
type labelledComment struct {
	body, topic string
	labelledBy  shop.LabelAuthor
	own         shop.FormerLabel // her label for this comment alone
}

func readComment(ctx context.Context, tx *sql.Tx, line int64) (labelledComment, error) {
	var (
		body   string
		labels LineLabels
	)
	err := tx.QueryRowContext(ctx, `SELECT `+LabelColumns+`, comment FROM `+LinesWithLabels+` WHERE id = ? AND text_id IS NOT NULL`, line).
		Scan(append(labels.Targets(), &body)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = shop.Fail(shop.NotFound, "correction.gone", nil)
	}
	shown, author := labels.InForce()
	own := shop.FormerLabel{Line: line, Label: labelOrNil(parseLabelColumn(labels.columns.OwnerForComment).Label)}
	return labelledComment{body: body, topic: shown.Topic, labelledBy: author, own: own}, err
}

func labelOrNil(label shop.Label) *shop.Label {
	if label.Topic == "" {
		return nil
	}
	return &label
}

func setOwnerLabels(ctx context.Context, tx *sql.Tx, targets shop.Displaced, label *shop.Label) error {
	for _, target := range targets {
		if err := setOwnerLabel(ctx, tx, target, label); err != nil {
			return err
		}
	}
	return nil
}

// setOwnerLabel sets her label on the comment or the text that target names. A nil label removes it.
func setOwnerLabel(ctx context.Context, tx *sql.Tx, target shop.FormerLabel, label *shop.Label) (err error) {
	switch {
	case target.Line != 0:
		err = putCorrection(ctx, tx, target.Line, label)
	case label != nil:
		_, err = tx.ExecContext(ctx, `REPLACE INTO owner_labels (text_id, topic, tone, revision)
			SELECT id, ?, ?, (SELECT max(revision) FROM prompts) FROM texts WHERE id = ?`, label.Topic, label.Tone, target.Text)
	default:
		_, err = tx.ExecContext(ctx, `DELETE FROM owner_labels WHERE text_id = ?`, target.Text)
	}
	return err
}
