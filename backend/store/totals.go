package store

import (
	"context"

	"tanda/backend/shop"
)

// Totals sums up everything stored.
func (db *DB) Totals(ctx context.Context) (shop.Totals, error) {
	var t shop.Totals
	err := db.readers.QueryRowContext(ctx,
		`SELECT coalesce(sum(counts_order), 0), count(*), coalesce(sum(total_cents), 0), coalesce(sum(counts_comment), 0),
		        coalesce(sum(review), 0), avg(rating) FILTER (WHERE review)
		FROM lines WHERE NOT ruled_copy`,
	).Scan(&t.Orders, &t.Lines, &t.TotalCents, &t.Comments, &t.Reviews, &t.Rating)
	return t, db.explain(err)
}

// Holds reports whether any line counts, and any comment. Unlike Totals, it stops at the first.
func (db *DB) Holds(ctx context.Context) (lines, comments bool, err error) {
	err = db.readers.QueryRowContext(ctx, `
		SELECT EXISTS (SELECT 1 FROM lines WHERE NOT ruled_copy),
		       CASE WHEN EXISTS (SELECT 1 FROM texts) THEN EXISTS (SELECT 1 FROM lines WHERE counts_comment AND NOT ruled_copy) ELSE false END`,
	).Scan(&lines, &comments)
	return lines, comments, db.explain(err)
}
