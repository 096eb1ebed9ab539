package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"tanda/backend/shop"
)

// maxResends is how often a job sends a text again after free failures.
const maxResends = 3

// arrived opens a statement with the table arrived: the answers given, beside the requests that still await them.
// Unless it is materialized, SQLite may read all the answers again for each request.
const arrived = `WITH arrived AS MATERIALIZED (
	SELECT r.position, r.text_id, r.failures, r.outcome = 'pending' AS live, a.job_id, a.revision,
		iif(value ->> 'Ending' = 'passing' AND r.failures >= :max_resends, 'failed', value ->> 'Ending') AS ending,
		nullif(value ->> 'topic', '') AS topic, nullif(value ->> 'tone', '') AS tone, value ->> 'Reason' AS reason,
		value ->> 'InputTokens' AS input_tokens, value ->> 'OutputTokens' AS output_tokens
	FROM json_each(:answers)
	CROSS JOIN requests r ON r.attempt_id = :attempt AND r.position = value ->> 'Position'
	CROSS JOIN attempts a ON a.id = :attempt
	WHERE r.outcome IN ('pending', 'given_up')
) `

// The requests change last, since that is what makes an answer that comes again do nothing.
var recordingAnswers = []string{
	// A new answer that cannot be used leaves the old label, and a late one leaves a newer label.
	arrived + `INSERT INTO claude_labels (text_id, topic, tone, revision, problem)
		SELECT text_id, topic, tone, revision, reason FROM arrived
		WHERE ending IN ('labelled', 'unusable') AND text_id IS NOT NULL
		ON CONFLICT DO UPDATE SET topic = coalesce(excluded.topic, topic), tone = coalesce(excluded.tone, tone),
			revision = excluded.revision, problem = excluded.problem
		WHERE excluded.revision >= revision`,
	// A batch that was given up has turned up, before its texts left again.
	arrived + `DELETE FROM consents WHERE text_id IN (SELECT text_id FROM arrived WHERE ending IN ('labelled', 'unusable'))`,
	arrived + `INSERT INTO consents (text_id, job_id, failures)
		SELECT text_id, job_id, failures + (ending = 'passing') FROM arrived JOIN jobs ON id = job_id
		WHERE live AND ending IN ('passing', 'no_credit') AND text_id IS NOT NULL AND NOT cancelled
			AND NOT EXISTS (SELECT 1 FROM claude_labels c WHERE c.text_id = arrived.text_id AND c.revision >= arrived.revision)
		ON CONFLICT DO NOTHING`,
	arrived + `UPDATE requests SET outcome = ending, reason = arrived.reason,
			input_tokens = arrived.input_tokens, output_tokens = arrived.output_tokens
		FROM arrived WHERE attempt_id = :attempt AND requests.position = arrived.position`,
}

// Record stores the answers of a running batch with their cost, and queues its free failures again.
// Storing an answer twice changes nothing. The batch is collected once every request has one.
func (a Batches) Record(ctx context.Context, id int64, answers []shop.Answer) (collected bool, err error) {
	encoded, err := json.Marshal(append([]shop.Answer{}, answers...))
	if err != nil {
		return false, err
	}
	args := []any{sql.Named("attempt", id), sql.Named("answers", string(encoded)), sql.Named("max_resends", maxResends)}
	err = a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, statement := range recordingAnswers {
			if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
				return err
			}
		}
		if err := touch(ctx, tx, labelsRevision); err != nil {
			return err
		}
		if i := slices.IndexFunc(answers, func(a shop.Answer) bool { return a.Halt != "" }); i >= 0 {
			if err := a.halt(ctx, tx, id, answers[i].Halt); err != nil {
				return err
			}
		}
		return tx.QueryRowContext(ctx, `
			UPDATE attempts SET (labelled, unusable, unbilled, cost_usd, state) = (
				SELECT sum(outcome = 'labelled'), sum(outcome = 'unusable'),
					sum(outcome IN ('passing', 'no_credit', 'cancelled', 'failed')),
					(sum(input_tokens) * input_price + sum(output_tokens) * output_price) / 1e6,
					iif(max(outcome IN ('pending', 'given_up')), 'running', 'collected')
				FROM requests WHERE attempt_id = attempts.id)
			WHERE id = ? AND state IN ('running', 'collected') RETURNING state = 'collected'`, id).Scan(&collected)
	})
	return collected, err
}
