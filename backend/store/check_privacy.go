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
	{"erased_cache", countErasedCache},
	{"no_phones", countPhones},
	{"key", countMissingKey},
}

// countErasedComments counts erased customers' comments that came back in a file with no phones.
// It counts none while a sweep is due, since the sweep will remove them.
func countErasedComments(ctx context.Context, db *DB) (count int, err error) {
	erased, err := db.Erasures().All(ctx)
	if err != nil || len(erased.Traces) == 0 {
		return 0, err
	}
	traces := SetOf(erased.Traces)
	err = EachSheetRow(ctx, db.readers, func(row SheetRow) {
		if traces[row.Trace()] {
			count++
		}
	}, "customer = '' AND text_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM erasures WHERE NOT swept)")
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
	}, `SELECT file FROM imports UNION SELECT name FROM connections UNION SELECT sheet FROM row_spans UNION SELECT sheet FROM rows_aside
		UNION ALL SELECT body FROM texts WHERE id NOT IN (`+usedTexts+`)`)
	return count, err
}

func countMissingKey(ctx context.Context, db *DB) (int, error) {
	if _, err := db.Key(ctx); shop.CodeOf(err) == shop.DamagedDatabase {
		return 1, nil
	}
	return 0, nil
}
