package store

import (
	"context"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// privacyInvariants is what the data can show of "no phone is stored", and of erasures.
var privacyInvariants = []invariant{
	{"pseudonyms", countedBy(`SELECT count(*) FROM (` + everyValue("customer") + `)
		WHERE value <> '' AND (length(value) <> 16 OR value GLOB '*[^0-9a-f]*')`)},
	{"erasures", countedBy("SELECT count(*) FROM (" + everyValue("customer") + ") WHERE value IN (SELECT customer FROM erasures)")},
	{"erased_comments", countErasedComments},
	{"no_phones", countPhones},
	{"key", countMissingKey},
}

// everyValue selects a column's distinct values from every table that holds rows of her sheet.
func everyValue(column string) string {
	return "SELECT " + column + " AS value FROM lines UNION SELECT " + column + " FROM former_lines UNION SELECT " + column + " FROM rows_aside"
}

// writtenTexts selects the ids of the texts that some row has.
var writtenTexts = "SELECT value FROM (" + everyValue("text_id") + ") WHERE value IS NOT NULL"

// countErasedComments finds those that came in a file with no phones. While a sweep is due, they are its work.
func countErasedComments(ctx context.Context, db *DB) (count int, err error) {
	erased, err := db.Erasures().All(ctx)
	if err != nil || len(erased.Traces) == 0 {
		return 0, err
	}
	var v version
	traces := setOf(erased.Traces)
	err = Each(ctx, db.readers, v.targets(), func() error {
		if traces[v.trace()] {
			count++
		}
		return nil
	}, selectVersions+"customer = '' AND text_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM erasures WHERE NOT swept)")
	return count, err
}

// countPhones counts the rows that hold a phone, their own included, and the other texts that do.
func countPhones(ctx context.Context, db *DB) (int, error) {
	key, err := db.Key(ctx)
	if err != nil && shop.CodeOf(err) != shop.DamagedDatabase { // a missing key is another invariant's to report
		return 0, err
	}
	leaks, err := findLeaks(ctx, db.readers, key.Hasher(), nil)
	if err != nil {
		return 0, err
	}
	others, err := countUnredacted(ctx, db)
	return len(leaks) + others, err
}

// countUnredacted looks at the texts that are no row's.
func countUnredacted(ctx context.Context, db *DB) (count int, err error) {
	var text string
	err = Each(ctx, db.readers, []any{&text}, func() error {
		if privacy.Redact(text) != text {
			count++
		}
		return nil
	}, `SELECT file FROM imports UNION SELECT sheet FROM row_spans UNION SELECT sheet FROM rows_aside
		UNION ALL SELECT body FROM texts WHERE id NOT IN (`+writtenTexts+`)`)
	return count, err
}

func countMissingKey(ctx context.Context, db *DB) (int, error) {
	if _, err := db.Key(ctx); shop.CodeOf(err) == shop.DamagedDatabase {
		return 1, nil
	}
	return 0, nil
}
