package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// SaveProblem adds or changes the problem that prepare returns. Prepare reads in the same transaction.
func (db *DB) SaveProblem(ctx context.Context, prepare func(context.Context, Querier) (shop.Problem, error)) error {
	return db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		p, err := prepare(ctx, tx)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO problems (key, topic, name, phrases, retired, merged_into) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
			ON CONFLICT DO UPDATE SET topic = ?2, name = ?3, phrases = ?4, retired = ?5, merged_into = ?6`,
			p.Key, p.Topic, p.Name, List(p.Phrases), p.Retired, p.MergedInto)
		if err != nil {
			return err
		}
		return touch(ctx, tx, correctionsRevision)
	})
}

// ActiveTopics returns the keys of the topics that are not retired.
func ActiveTopics(ctx context.Context, q Querier) ([]string, error) {
	return Column[string](ctx, q, "SELECT key FROM topics WHERE NOT retired ORDER BY position")
}
