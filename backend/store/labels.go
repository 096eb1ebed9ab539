package store

import (
	"context"
	"slices"

	"tanda/backend/shop"
)

// Labels is what is known of the comments' topics and tones.
type Labels struct{ db *DB }

// Labels returns that part of the database.
func (db *DB) Labels() Labels { return Labels{db} }

// LabelCounts is the work with Claude in figures. Counts are of distinct texts.
type LabelCounts struct {
	NeedsReview int     `json:"needs_review"`
	Uncertain   int     `json:"uncertain"`
	SpentUSD    float64 `json:"spent_usd"`
	Queued      int     `json:"queued"`
	InFlight    int     `json:"in_flight"`
	Labelled    int     `json:"labelled"`
	Failed      int     `json:"failed"`
}

// Counts reads the figures in one query, so that they agree with each other.
func (l Labels) Counts(ctx context.Context) (c LabelCounts, err error) {
	var unusable, failed []int64
	err = l.db.readers.QueryRowContext(ctx, `SELECT
		(SELECT json_group_array(text_id) FROM claude_labels WHERE topic IS NULL),
		(SELECT count(text_id) FROM requests WHERE outcome = 'pending' AND attempt_id IN
			(SELECT id FROM attempts WHERE state IN ('uncertain', 'doubtful', 'lost'))),
		(SELECT total(cost_usd) FROM attempts),
		(SELECT count(*) FROM consents),
		(SELECT coalesce(sum(size - labelled - unusable - unbilled), 0) FROM attempts WHERE state = 'running' AND NOT `+isProbe+`),
		(SELECT count(*) FROM claude_labels) - (SELECT count(*) FROM claude_labels WHERE topic IS NULL),
		(SELECT json_group_array(text_id) FROM requests r WHERE outcome = 'failed' AND text_id IS NOT NULL
			AND NOT EXISTS (SELECT 1 FROM requests WHERE text_id = r.text_id AND attempt_id > r.attempt_id)
			AND NOT EXISTS (SELECT 1 FROM consents WHERE text_id = r.text_id))`,
	).Scan(scanJSON(&unusable), &c.Uncertain, &c.SpentUSD, &c.Queued, &c.InFlight, &c.Labelled, scanJSON(&failed))
	if err != nil {
		return c, l.db.explain(err)
	}
	c.NeedsReview, err = l.countOpen(ctx, unusable)
	if err != nil {
		return c, err
	}
	c.Failed, err = l.countOpen(ctx, failed)
	return c, err
}

// countOpen counts, of some texts whose answer was of no use or never came, those that a comment still needs.
func (l Labels) countOpen(ctx context.Context, texts []int64) (count int, err error) {
	if len(texts) == 0 {
		return 0, nil
	}
	open, err := l.db.openTexts.get(ctx, l.db, func(map[int64]bool) (map[int64]bool, error) {
		halves, err := InHalves(ctx, l.db, func(half Half) ([]int64, error) {
			return Column[int64](ctx, half, `SELECT DISTINCT text_id FROM lines l WHERE `+half.Has("id", "lines")+`
				AND text_id IN (SELECT text_id FROM claude_labels WHERE topic IS NULL
					UNION SELECT text_id FROM requests WHERE outcome = 'failed' AND text_id IS NOT NULL
					EXCEPT SELECT text_id FROM owner_labels)
				AND counts_comment AND NOT (`+isCorrected+`)`)
		})
		return SetOf(slices.Concat(halves[:]...)), err
	})
	for _, text := range texts {
		if open[text] {
			count++
		}
	}
	return count, err
}

// Prompt returns the revision in force, with every topic, retired ones too, and without its problems.
func (l Labels) Prompt(ctx context.Context) (shop.Prompt, error) {
	prompt, err := readPrompt(ctx, l.db.readers)
	return prompt, l.db.explain(err)
}
