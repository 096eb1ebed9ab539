package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tanda/backend/shop"
)

// ErrOvertaken means that what a write expected to find had changed since it was read. Nothing was written.
var ErrOvertaken = errors.New("changed since it was read")

// Batches is every submission to Claude, and what it cost. Writers hold the Labelling lock.
type Batches struct{ db *DB }

// Batches returns that part of the database.
func (db *DB) Batches() Batches { return Batches{db} }

// Attempt is what must be on record before a batch is sent.
type Attempt struct {
	Wave
	Nonce       string
	Workspace   string
	Revision    int64
	InputPrice  float64 // dollars per million tokens, in a batch
	OutputPrice float64
	EstimateUSD float64
	CeilingUSD  float64
	SentAt      time.Time
}

// Begin records an attempt as uncertain and uses up its texts' consents. A request's position is its text's in the wave.
func (a Batches) Begin(ctx context.Context, attempt Attempt) (id int64, err error) {
	texts := make([]int64, len(attempt.Texts))
	for i, text := range attempt.Texts {
		texts[i] = text.ID
	}
	err = a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `
			INSERT INTO attempts (job_id, state, nonce, workspace, revision, size,
				input_price, output_price, estimate_usd, ceiling_usd, sent_at)
			VALUES (?, 'uncertain', ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			attempt.Job, attempt.Nonce, attempt.Workspace, attempt.Revision, len(texts),
			attempt.InputPrice, attempt.OutputPrice, attempt.EstimateUSD, attempt.CeilingUSD, stamp(attempt.SentAt)).Scan(&id)
		if err != nil {
			return err
		}
		consented, err := Column[int64](ctx, tx, `
			INSERT INTO requests (attempt_id, position, text_id, length, failures)
			SELECT ?, wave.key, text_id, min(length(body), `+sentLength+`), failures
			FROM json_each(?) wave CROSS JOIN consents ON text_id = wave.value CROSS JOIN texts t ON t.id = text_id
			WHERE job_id = ? RETURNING text_id`, id, List(texts), attempt.Job)
		if err != nil {
			return err
		}
		if len(consented) != len(texts) {
			return ErrOvertaken
		}
		_, err = tx.ExecContext(ctx, "DELETE FROM consents WHERE text_id IN (SELECT value FROM json_each(?))", List(texts))
		return err
	})
	return id, err
}

// Release forgets an attempt that surely made no batch, and gives its consents back. A halt stops the queue.
func (a Batches) Release(ctx context.Context, id int64, halt shop.Halt) error {
	return a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO consents (text_id, job_id, failures)
			SELECT text_id, job_id, failures FROM requests JOIN attempts a ON a.id = attempt_id JOIN jobs j ON j.id = job_id
			WHERE attempt_id = ? AND text_id IS NOT NULL AND NOT cancelled`, id)
		if err == nil && halt != "" {
			err = a.halt(ctx, tx, id, halt)
		}
		if err != nil {
			return err
		}
		return changeAttempt(ctx, tx, "DELETE FROM attempts WHERE id = ? AND state = 'uncertain'", id)
	})
}

// Confirm records the batch that an attempt is proven to have made.
func (a Batches) Confirm(ctx context.Context, id int64, remoteID string) error {
	return a.change(ctx, "UPDATE attempts SET state = 'running', batch_id = ? WHERE id = ? AND state IN ('uncertain', 'doubtful')",
		remoteID, id)
}

// Cancelled reports whether she has cancelled the job of an attempt.
func (a Batches) Cancelled(ctx context.Context, id int64) (bool, error) {
	jobs, err := Column[int64](ctx, a.db.readers, "SELECT job_id FROM attempts a JOIN jobs j ON j.id = job_id WHERE a.id = ? AND cancelled", id)
	return len(jobs) > 0, a.db.explain(err)
}

// FailureReason is the commonest reason why requests failed in the latest batch in which any did, if there is one.
func (a Batches) FailureReason(ctx context.Context) (reason string, err error) {
	err = a.db.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT reason FROM requests WHERE outcome = 'failed' AND text_id IS NOT NULL
		GROUP BY attempt_id, reason ORDER BY attempt_id DESC, count(*) DESC), '')`).Scan(&reason)
	return reason, a.db.explain(err)
}

// Searched records whether an attempt is still uncertain or now doubtful.
func (a Batches) Searched(ctx context.Context, id int64, state shop.BatchState) error {
	return a.change(ctx, "UPDATE attempts SET state = ? WHERE id = ? AND state IN ('uncertain', 'doubtful')", state, id)
}

// Lose books the estimate of a batch whose answers have vanished. Its texts stay locked.
func (a Batches) Lose(ctx context.Context, id int64) error {
	return a.change(ctx, `
		UPDATE attempts SET state = 'lost', cost_usd = max(cost_usd, estimate_usd)
		WHERE id = ? AND state IN ('uncertain', 'running')`, id)
}

func (a Batches) halt(ctx context.Context, tx *sql.Tx, id int64, halt shop.Halt) error {
	_, err := tx.ExecContext(ctx, "UPDATE jobs SET halt = ?, halted_at = ? WHERE id = (SELECT job_id FROM attempts WHERE id = ?)",
		halt, stamp(a.db.Now()), id)
	return err
}

func (a Batches) change(ctx context.Context, statement string, args ...any) error {
	return a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return changeAttempt(ctx, tx, statement, args...) })
}

// changeAttempt runs a statement that names the state it expects, and fails if the attempt is in another.
func changeAttempt(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	changed, err := Column[int64](ctx, tx, statement+" RETURNING id", args...)
	if err == nil && len(changed) == 0 {
		return ErrOvertaken
	}
	return err
}

// All lists the attempts, newest first.
func (a Batches) All(ctx context.Context) ([]shop.Batch, error) {
	batches, err := All(ctx, a.db.readers, func(b *shop.Batch) []any {
		return []any{&b.ID, &b.Job, &b.State, &b.Model, &b.Cancelled, &b.Resent, &b.Requests, &b.Labelled, &b.Unusable, &b.Unbilled,
			&b.EstimateUSD, &b.CeilingUSD, &b.CostUSD, scanTime(&b.SentAt), &b.Nonce, &b.RemoteID, &b.Workspace}
	}, `SELECT a.id, job_id, state, model, cancelled, resent, size, labelled, unusable, unbilled,
			estimate_usd, ceiling_usd, cost_usd, sent_at, nonce, coalesce(batch_id, ''), workspace
		FROM attempts a JOIN jobs j ON j.id = job_id ORDER BY a.id DESC`)
	for i := range batches {
		batches[i].CollectBy = batches[i].SentAt.Add(shop.AnswersLast)
	}
	return batches, a.db.explain(err)
}

// Usage is the average of a model's latest paid requests.
type Usage struct {
	Requests int
	Input    float64
	Output   float64
	Surplus  float64 // as in Size, with that of their prompts
}

// Usage has no Requests until that model has answered.
func (a Batches) Usage(ctx context.Context, model string) (u Usage, err error) {
	err = a.db.readers.QueryRowContext(ctx, `
		SELECT count(*), coalesce(avg(input_tokens), 0), coalesce(avg(output_tokens), 0),
			coalesce(avg(`+surplus("length")+` + surplus), 0)
		FROM (SELECT * FROM requests WHERE input_tokens > 0
			AND attempt_id IN (SELECT a.id FROM attempts a JOIN jobs j ON j.id = job_id WHERE model = ?)
			ORDER BY attempt_id DESC LIMIT 2000)
		JOIN attempts ON id = attempt_id JOIN prompt_surplus USING (revision)`, model).Scan(&u.Requests, &u.Input, &u.Output, &u.Surplus)
	return u, a.db.explain(err)
}
