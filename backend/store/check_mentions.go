package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

var mentionInvariants = []invariant{{"mentions", countUnfitMentions}}

// countUnfitMentions counts the stored lists that are ill formed, or that quote what is not in their text.
// A correction can outlive its text, and its quotes are then never shown.
func countUnfitMentions(ctx context.Context, db *DB) (count int, err error) {
	var (
		mentions shop.StoredMentions
		body     sql.NullString
	)
	err = Each(ctx, db.readers, []any{&mentions, &body}, func() error {
		if !body.Valid {
			mentions = mentions.WithoutQuotes()
		}
		if !mentions.Fits(body.String) {
			count++
		}
		return nil
	}, `SELECT mentions, body FROM (
			SELECT text_id, mentions FROM rule_labels UNION ALL SELECT text_id, mentions FROM claude_labels
			UNION ALL SELECT text_id, mentions FROM owner_labels UNION ALL SELECT text_id, mentions FROM corrections)
		LEFT JOIN texts ON id = text_id WHERE mentions <> ''`)
	return count, err
}
