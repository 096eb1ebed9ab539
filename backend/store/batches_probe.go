package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// ProbePrefix begins the nonce of a probe, and so the id of its request. Other nonces have no lower case.
const ProbePrefix = "probe"

// isProbe is the SQL that tells a probe in attempts.
const isProbe = "nonce GLOB '" + ProbePrefix + "*'"

// BeginProbe is Begin for a probe, with a job of its own. Its request names no text, so it leaves only its cost.
func (b Batches) BeginProbe(ctx context.Context, batch NewBatch) (id int64, err error) {
	err = b.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		batch.Job, err = b.db.Consents().newJob(ctx, tx, batch.Model, Rate{TextUSD: batch.EstimateUSD})
		if err != nil {
			return err
		}
		id, err = insertBatch(ctx, tx, batch)
		if err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "INSERT INTO requests (attempt_id, position, length, failures) VALUES (?, 0, ?, 0)",
			id, batch.Texts[0].Size.Chars)
		return err
	})
	return id, err
}

// ProbeAnswer returns how a collected probe ended, without its label.
func (b Batches) ProbeAnswer(ctx context.Context, id int64) (answer shop.Answer, err error) {
	err = b.db.readers.QueryRowContext(ctx, `
		SELECT outcome, reason, coalesce(halt, '')
		FROM requests JOIN attempts a ON a.id = attempt_id JOIN jobs j ON j.id = job_id WHERE attempt_id = ?`, id,
	).Scan(&answer.Ending, &answer.Reason, &answer.Halt)
	return answer, b.db.explain(err)
}
