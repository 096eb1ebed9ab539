package store

import (
	"context"
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// invariant is something that must hold of the data. Its query counts the rows of which it does not.
// Package words explains it under "check.<name>".
type invariant struct{ name, offenders string }

// Breach is an invariant that does not hold.
type Breach struct {
	Name      string `json:"name"`
	Offenders int    `json:"offenders"`
}

var orderInvariants = []invariant{
	{"pages", "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'"},
	{"references", `SELECT (SELECT count(*) FROM pragma_foreign_key_check) + (SELECT count(*) FROM lines
		WHERE text_id NOT IN (SELECT id FROM texts) AND text_id IS NOT NULL
		   OR source_id NOT IN (SELECT id FROM sources)
		   OR import_id NOT IN (SELECT id FROM imports WHERE state <> 'undone'))`},
	{"orders_once", `SELECT count(*) FROM (SELECT 1 FROM lines WHERE number <> ''
		GROUP BY source_id, number, scope HAVING min(order_id) <> max(order_id))`},
	{"texts_once", "SELECT count(*) - count(DISTINCT body) FROM texts"},
	{"counted_once", `SELECT count(*) FROM (SELECT 1 FROM lines WHERE NOT restored AND NOT ruled_copy GROUP BY order_id
		HAVING sum(counts_order) <> 1 OR sum(counts_comment) <> count(DISTINCT text_id))`},
	{"amounts", `SELECT count(*) FROM lines
		WHERE total_cents IS NOT iif(cancelled OR ruled_copy, NULL, amount_cents) AND NOT (total_cents IS NULL AND (whole_order OR amount_cents < 0 OR quantity < 0))`},
	{"rows_accounted", `SELECT count(*) FROM imports i WHERE state <> 'undone' AND (
		   (added, updated, unchanged) <> (SELECT total(length * (outcome = 'added')), total(length * (outcome = 'updated')),
		                                          total(length * (outcome = 'unchanged')) FROM row_spans WHERE import_id = i.id)
		OR (copies, skipped, rejected) <> (SELECT total(outcome = 'copy'), total(outcome = 'skipped'),
		                                          total(outcome = 'rejected') FROM rows_aside WHERE import_id = i.id))`},
	{"checkpoints", `SELECT count(*) FROM imports WHERE rows > file_rows OR state = 'done' AND rows <> file_rows
		OR (state = 'paused') <> (id IN (SELECT import_id FROM import_plans))`},
	{"lines_accounted", `SELECT abs((SELECT count(*) FROM lines WHERE NOT restored) -
		(SELECT coalesce(sum(added - removed), 0) FROM imports WHERE state <> 'undone'))`},
	{"pseudonyms", `SELECT count(*) FROM (` + everyValue("customer") + `)
		WHERE value <> '' AND (length(value) <> 16 OR value GLOB '*[^0-9a-f]*')`},
	{"erasures", "SELECT count(*) FROM (" + everyValue("customer") + ") WHERE value IN (SELECT customer FROM erasures)"},
}

// everyValue selects a column's distinct values from every table that holds rows of her sheet.
func everyValue(column string) string {
	return "SELECT " + column + " AS value FROM lines UNION SELECT " + column + " FROM former_lines UNION SELECT " + column + " FROM rows_aside"
}

// Check verifies the database and every promise that the data can show.
func (db *DB) Check(ctx context.Context) ([]Breach, error) {
	breaches := []Breach{}
	for _, rule := range slices.Concat(orderInvariants, labelInvariants) {
		breach := Breach{Name: rule.name}
		if err := db.readers.QueryRowContext(ctx, rule.offenders).Scan(&breach.Offenders); err != nil {
			return nil, db.explain(err)
		}
		breaches = append(breaches, breach)
	}
	phones, err := db.countUnredacted(ctx)
	if err != nil {
		return nil, db.explain(err)
	}
	breaches = append(breaches, Breach{"no_phones", phones})
	if _, err := db.Key(ctx); shop.CodeOf(err) == shop.DamagedDatabase {
		breaches = append(breaches, Breach{"key", 1})
	}
	return slices.DeleteFunc(breaches, func(b Breach) bool { return b.Offenders == 0 }), nil
}

func (db *DB) countUnredacted(ctx context.Context) (count int, err error) {
	var text string
	err = Each(ctx, db.readers, []any{&text}, func() error {
		if privacy.Redact(text) != text {
			count++
		}
		return nil
	}, everyValue("product")+" UNION "+everyValue("channel")+" UNION ALL SELECT body FROM texts UNION ALL SELECT cell FROM rows_aside")
	return count, err
}
