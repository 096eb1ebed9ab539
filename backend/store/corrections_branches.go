package store

import (
	"context"
	"database/sql"
)

// carryCorrectionsToBranches keeps her label on a comment that an import took out of an order from before branches,
// and stored in its own branch's order. That order's scope is the old one, an @ and the branch.
func carryCorrectionsToBranches(ctx context.Context, tx *sql.Tx, importID int64) error {
	result, err := tx.ExecContext(ctx, `
		INSERT OR IGNORE INTO corrections (source_id, number, scope, text_id, product, only_comment, topic, tone, mentions)
		SELECT l.source_id, l.number, l.scope, l.text_id, c.product, c.only_comment, c.topic, c.tone, c.mentions
		FROM lines l CROSS JOIN corrections c
		ON (c.source_id, c.number, c.scope, c.text_id) = (l.source_id, l.number, substr(l.scope, 1, instr(l.scope, '@') - 1), l.text_id)
		WHERE l.import_id = ? AND instr(l.scope, '@')`, importID)
	if err != nil {
		return err
	}
	if carried, err := result.RowsAffected(); err != nil || carried == 0 {
		return err
	}
	return touch(ctx, tx, correctionsRevision)
}
