package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"

	"tanda/backend/shop"
)

// RetryPolicy decides what follows an answer, given how often its text has already failed in the same job.
type RetryPolicy func(answer shop.Answer, failures int) RetryDecision

// RetryDecision is what Record does with one answer.
type RetryDecision struct {
	Ending   shop.Ending // stored as the request's outcome
	Requeue  bool        // ignored if the job was cancelled, or the text was erased, resent or labelled meanwhile
	Failures int         // the count that the text is queued with
	Halt     shop.Halt   // stops the queue, unless it is empty
}

// answerRow is an answer as the statements below read it, by its JSON names.
type answerRow struct {
	Position     int                 `json:"position"`
	Ending       shop.Ending         `json:"ending"`
	Topic        string              `json:"topic,omitempty"`
	Tone         shop.Tone           `json:"tone,omitempty"`
	Mentions     shop.StoredMentions `json:"mentions"`
	Proposals    []shop.ProposedName `json:"proposals,omitempty"`
	Reason       string              `json:"reason"`
	InputTokens  int64               `json:"input_tokens"`
	OutputTokens int64               `json:"output_tokens"`
	Requeue      bool                `json:"requeue"`
	Failures     int                 `json:"failures"`
}

func newAnswerRow(answer shop.Answer, decision RetryDecision) answerRow {
	row := answerRow{
		Position: answer.Position, Topic: answer.Topic, Tone: answer.Tone, Proposals: answer.Proposals, Reason: answer.Reason,
		InputTokens: answer.InputTokens, OutputTokens: answer.OutputTokens,
		Ending: decision.Ending, Requeue: decision.Requeue, Failures: decision.Failures,
	}
	if answer.Mentions != nil {
		row.Mentions = shop.StoreMentions(answer.Mentions)
	}
	return row
}

// arrived opens a statement with the table arrived: each answerRow, joined to its request if that has no answer yet.
// Unless it is materialized, SQLite may read all the answers again for each request.
const arrived = `WITH arrived AS MATERIALIZED (
	SELECT r.position, r.text_id, r.outcome = 'pending' AS pending, a.job_id, a.revision,
		value ->> 'ending' AS ending, value ->> 'topic' AS topic, value ->> 'tone' AS tone, value ->> 'reason' AS reason,
		value ->> 'mentions' AS mentions, coalesce(value ->> 'proposals', '') AS proposals,
		value ->> 'input_tokens' AS input_tokens, value ->> 'output_tokens' AS output_tokens,
		value ->> 'requeue' AS requeue, value ->> 'failures' AS failures
	FROM json_each(:answers)
	CROSS JOIN requests r ON r.attempt_id = :batch AND r.position = value ->> 'position'
	CROSS JOIN attempts a ON a.id = :batch
	WHERE r.outcome IN ('pending', 'given_up')
) `

// answerStatements store the answers. The requests are updated last, because that takes them out of arrived.
var answerStatements = []string{
	// An unusable answer does not erase the old label, and a late answer does not replace a newer one.
	arrived + `INSERT INTO claude_labels (text_id, topic, tone, mentions, proposals, revision, problem)
		SELECT text_id, topic, tone, mentions, proposals, revision, reason FROM arrived
		WHERE ending IN ('labelled', 'unusable') AND text_id IS NOT NULL
		ON CONFLICT DO UPDATE SET topic = coalesce(excluded.topic, topic), tone = coalesce(excluded.tone, tone),
			mentions = iif(excluded.topic IS NULL, mentions, excluded.mentions),
			proposals = iif(excluded.topic IS NULL, proposals, excluded.proposals),
			revision = excluded.revision, problem = excluded.problem
		WHERE excluded.revision >= revision`,
	// If she agreed to resend this batch and it was found after all, its paid texts must leave the queue.
	arrived + `DELETE FROM consents WHERE text_id IN (SELECT text_id FROM arrived WHERE ending IN ('labelled', 'unusable'))`,
	arrived + `INSERT INTO consents (text_id, job_id, failures)
		SELECT text_id, job_id, failures FROM arrived JOIN jobs ON id = job_id
		WHERE pending AND requeue AND text_id IS NOT NULL AND NOT cancelled
			AND NOT EXISTS (SELECT 1 FROM claude_labels c WHERE c.text_id = arrived.text_id AND c.revision >= arrived.revision)
		ON CONFLICT DO NOTHING`,
	arrived + `UPDATE requests SET outcome = ending, reason = arrived.reason,
			input_tokens = arrived.input_tokens, output_tokens = arrived.output_tokens
		FROM arrived WHERE attempt_id = :batch AND requests.position = arrived.position`,
}

// Record stores the answers of a running batch with their cost, and carries out the policy's decisions in the same
// transaction. Storing an answer twice changes nothing. The batch is collected once every request has one.
func (b Batches) Record(ctx context.Context, id int64, answers []shop.Answer, policy RetryPolicy) (collected bool, err error) {
	err = b.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		failures, err := failuresByPosition(ctx, tx, id)
		if err != nil {
			return err
		}
		var halt shop.Halt
		rows := make([]answerRow, len(answers))
		for i, answer := range answers {
			decision := policy(answer, failures[answer.Position])
			rows[i] = newAnswerRow(answer, decision)
			halt = cmp.Or(halt, decision.Halt)
		}
		if err := writeAnswers(ctx, tx, id, rows); err != nil {
			return err
		}
		if halt != "" {
			if err := b.halt(ctx, tx, id, halt); err != nil {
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

func failuresByPosition(ctx context.Context, tx *sql.Tx, batch int64) (map[int]int, error) {
	failures := map[int]int{}
	var position, count int
	err := Each(ctx, tx, []any{&position, &count}, func() error {
		failures[position] = count
		return nil
	}, "SELECT position, failures FROM requests WHERE attempt_id = ? AND failures > 0", batch)
	return failures, err
}

func writeAnswers(ctx context.Context, tx *sql.Tx, batch int64, rows []answerRow) error {
	encoded, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	for _, statement := range answerStatements {
		if _, err := tx.ExecContext(ctx, statement, sql.Named("batch", batch), sql.Named("answers", string(encoded))); err != nil {
			return err
		}
	}
	texts, err := Column[int64](ctx, tx, `
		SELECT text_id FROM json_each(?) CROSS JOIN requests ON attempt_id = ? AND position = value ->> 'position'
		WHERE text_id IS NOT NULL ORDER BY text_id`, string(encoded), batch)
	if err != nil {
		return err
	}
	return touchRows(ctx, tx, labelsRevision, Changes{Texts: rangesOf(texts)})
}
