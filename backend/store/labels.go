package store

import (
	"context"

	"tanda/backend/shop"
)

// Labels is what is known of the comments' topics and tones.
type Labels struct{ db *DB }

// Labels returns that part of the database.
func (db *DB) Labels() Labels { return Labels{db} }

// Standing is the work with Claude in figures. Counts are of distinct texts.
type Standing struct {
	NeedsReview int     `json:"needs_review"`
	Uncertain   int     `json:"uncertain"`
	SpentUSD    float64 `json:"spent_usd"`
	Queued      int     `json:"queued"`
	InFlight    int     `json:"in_flight"`
	Labelled    int     `json:"labelled"`
	Failed      int     `json:"failed"`
}

// Standing reads the figures at one moment.
func (l Labels) Standing(ctx context.Context) (s Standing, err error) {
	var unusable, failed string
	err = l.db.readers.QueryRowContext(ctx, `SELECT
		(SELECT json_group_array(text_id) FROM claude_labels WHERE topic IS NULL),
		(SELECT count(text_id) FROM requests WHERE outcome = 'pending' AND attempt_id IN
			(SELECT id FROM attempts WHERE state IN ('uncertain', 'doubtful', 'lost'))),
		(SELECT total(cost_usd) FROM attempts),
		(SELECT count(*) FROM consents),
		(SELECT coalesce(sum(size - labelled - unusable - unbilled), 0) FROM attempts WHERE state = 'running'),
		(SELECT count(*) FROM claude_labels) - (SELECT count(*) FROM claude_labels WHERE topic IS NULL),
		(SELECT json_group_array(text_id) FROM requests r WHERE outcome = 'failed' AND text_id IS NOT NULL
			AND NOT EXISTS (SELECT 1 FROM requests WHERE text_id = r.text_id AND attempt_id > r.attempt_id)
			AND NOT EXISTS (SELECT 1 FROM consents WHERE text_id = r.text_id))`,
	).Scan(&unusable, &s.Uncertain, &s.SpentUSD, &s.Queued, &s.InFlight, &s.Labelled, &failed)
	if err != nil {
		return s, l.db.explain(err)
	}
	if s.NeedsReview, err = l.countOpen(ctx, unusable); err != nil {
		return s, err
	}
	s.Failed, err = l.countOpen(ctx, failed)
	return s, err
}

// countOpen counts the texts of a List that a comment still needs.
func (l Labels) countOpen(ctx context.Context, texts string) (int, error) {
	if texts == "[]" {
		return 0, nil
	}
	return l.db.openTexts.recall(ctx, l.db, texts, func() (count int, err error) {
		err = l.db.readers.QueryRowContext(ctx,
			"SELECT count(DISTINCT text_id) FROM open_comments WHERE text_id IN (SELECT value FROM json_each(?))", texts).Scan(&count)
		return count, err
	})
}

// Prompt returns the revision in force, with every topic, retired ones too.
func (l Labels) Prompt(ctx context.Context) (shop.Prompt, error) {
	prompt, err := readPrompt(ctx, l.db.readers)
	return prompt, l.db.explain(err)
}
