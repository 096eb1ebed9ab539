package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// Corrections is the owner's own labels and mentions, which no import and no automatic labelling ever changes.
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
		if err := checkLabel(ctx, tx, correction.Label, comment.label.Topic); err != nil {
			return err
		}
		hers := shop.Annotation{Label: correction.Label}
		if comment.listIsHers {
			hers.Mentions = shop.StoreMentions(shop.MentionsAfter(comment.mentions, comment.label, correction.Label))
		}
		displaced, err = annotate(ctx, tx, comment, hers, correction.AllEqual)
		return err
	})
	return displaced, err
}

// Withdraw takes back the label of hers that a line shows, with her mentions: its comment's own, or else that of every equal comment.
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
			return putCorrection(ctx, tx, line, nil)
		}
		displaced, err = annotateEqualTexts(ctx, tx, comment.body, nil)
		return err
	})
	return displaced, err
}

// Restore undoes a Correct, a CorrectMentions or a Withdraw.
func (c Corrections) Restore(ctx context.Context, displaced shop.Displaced) error {
	return c.change(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, former := range displaced {
			if err := restoreLabel(ctx, tx, former); err != nil {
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
	body       string
	label      shop.Label
	labelledBy shop.LabelAuthor
	mentions   []shop.Mention
	listIsHers bool
	own        shop.FormerLabel // her label for this comment alone
}

func readComment(ctx context.Context, tx *sql.Tx, line int64) (labelledComment, error) {
	var labels LineLabels
	comment := labelledComment{own: shop.FormerLabel{Line: line}}
	err := tx.QueryRowContext(ctx, `SELECT `+LabelColumns+`, comment, text_id FROM `+LinesWithLabels+` WHERE id = ? AND text_id IS NOT NULL`, line).
		Scan(append(labels.Targets(), &comment.body, &comment.own.Text)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = shop.Fail(shop.NotFound, "correction.gone", nil)
	}
	all := labels.annotations()
	comment.label, comment.labelledBy = labels.InForce()
	comment.mentions = shop.MentionsInForce(all)
	comment.listIsHers = cmp.Or(all.OwnerForComment, all.OwnerForEqualTexts).Mentions != ""
	if own := all.OwnerForComment; own.Topic != "" {
		comment.own.Label, comment.own.Mentions = &own.Label, string(own.Mentions)
	}
	return comment, err
}

// annotate stores what she says of a comment, for it alone or for every equal one.
func annotate(ctx context.Context, tx *sql.Tx, comment labelledComment, hers shop.Annotation, allEqual bool) (shop.Displaced, error) {
	displaced := shop.Displaced{comment.own}
	if !allEqual {
		return displaced, putCorrection(ctx, tx, comment.own.Line, &hers)
	}
	if err := putCorrection(ctx, tx, comment.own.Line, nil); err != nil {
		return nil, err
	}
	equal, err := annotateEqualTexts(ctx, tx, comment.body, &hers)
	return append(displaced, equal...), err
}

// restoreLabel puts back her former label, or the lack of one.
func restoreLabel(ctx context.Context, tx *sql.Tx, former shop.FormerLabel) error {
	var hers *shop.Annotation
	if former.Label != nil {
		mentions, err := fitMentions(ctx, tx, former)
		if err != nil {
			return err
		}
		hers = &shop.Annotation{Label: *former.Label, Mentions: mentions}
	}
	if former.Line != 0 {
		return putCorrection(ctx, tx, former.Line, hers)
	}
	return putOwnerLabel(ctx, tx, former.Text, hers)
}
