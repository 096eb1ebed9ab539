package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tanda/backend/shop"
)

// ErrStale means that what a write expected to find had changed since it was read. Nothing was written.
var ErrStale = errors.New("changed since it was read")

// Batches is every submission to Claude, and what it cost. Their table is named attempts.
// Writers hold the Labelling lock.
type Batches struct{ db *DB }

// Batches returns that part of the database.
func (db *DB) Batches() Batches { return Batches{db} }

// NewBatch is what must be on record before a batch is sent.
type NewBatch struct {
	QueueHead
	Nonce        string
	Workspace    string
	Prompt       shop.Prompt
	PromptLength int     // of its instructions and schema
	InputPrice   float64 // dollars per million tokens, in a batch
	OutputPrice  float64
	EstimateUSD  float64
	CeilingUSD   float64
	SentAt       time.Time
}

// Begin records a batch as uncertain, and takes its texts out of the queue. Each request's position is its index in Texts.
func (b Batches) Begin(ctx context.Context, batch NewBatch) (id int64, err error) {
	texts := make([]int64, len(batch.Texts))
	for i, text := range batch.Texts {
		texts[i] = text.ID
	}
	err = b.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		id, err = insertBatch(ctx, tx, batch)
		if err != nil {
			return err
		}
		consented, err := Column[int64](ctx, tx, `
			INSERT INTO requests (attempt_id, position, text_id, length, failures)
			SELECT ?, sent.key, text_id, `+sentChars+`, failures
			FROM json_each(?) sent CROSS JOIN consents ON text_id = sent.value CROSS JOIN texts t ON t.id = text_id
			WHERE job_id = ? RETURNING text_id`, id, List(texts), batch.Job)
		if err != nil {
			return err
		}
		if len(consented) != len(texts) {
			return ErrStale
		}
		_, err = tx.ExecContext(ctx, "DELETE FROM consents WHERE text_id IN (SELECT value FROM json_each(?))", List(texts))
		return err
	})
	return id, err
}

func insertBatch(ctx context.Context, tx *sql.Tx, batch NewBatch) (id int64, err error) {
	revision, err := recordPrompt(ctx, tx, batch.Prompt, batch.PromptLength)
	if err != nil {
		return 0, err
	}
	err = tx.QueryRowContext(ctx, `
		INSERT INTO attempts (job_id, state, nonce, workspace, revision, size,
			input_price, output_price, estimate_usd, ceiling_usd, sent_at)
		VALUES (?, 'uncertain', ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		batch.Job, batch.Nonce, batch.Workspace, revision, len(batch.Texts),
		batch.InputPrice, batch.OutputPrice, batch.EstimateUSD, batch.CeilingUSD, stamp(batch.SentAt)).Scan(&id)
	return id, err
}

// Discard deletes a batch that the service certainly did not create, and queues its texts again. A halt stops the queue.
func (b Batches) Discard(ctx context.Context, id int64, halt shop.Halt) error {
	return b.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO consents (text_id, job_id, failures)
			SELECT text_id, job_id, failures FROM requests JOIN attempts a ON a.id = attempt_id JOIN jobs j ON j.id = job_id
			WHERE attempt_id = ? AND text_id IS NOT NULL AND NOT cancelled`, id)
		if err == nil && halt != "" {
			err = b.halt(ctx, tx, id, halt)
		}
		if err != nil {
			return err
		}
		return changeBatch(ctx, tx, "DELETE FROM attempts WHERE id = ? AND state = 'uncertain'", id)
	})
}

// Confirm records the service's id of a batch, which is now known to be running.
func (b Batches) Confirm(ctx context.Context, id int64, remoteID string) error {
	return b.change(ctx, "UPDATE attempts SET state = 'running', batch_id = ? WHERE id = ? AND state IN ('uncertain', 'doubtful')",
		remoteID, id)
}

// FailureReason is the commonest reason why requests failed in the latest batch in which any did, if there is one.
func (b Batches) FailureReason(ctx context.Context) (reason string, err error) {
	err = b.db.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT reason FROM requests WHERE outcome = 'failed' AND text_id IS NOT NULL
		GROUP BY attempt_id, reason ORDER BY attempt_id DESC, count(*) DESC), '')`).Scan(&reason)
	return reason, b.db.explain(err)
}

// MarkNotFound records the state of a batch that a search did not find: uncertain or doubtful.
func (b Batches) MarkNotFound(ctx context.Context, id int64, state shop.BatchState) error {
	return b.change(ctx, "UPDATE attempts SET state = ? WHERE id = ? AND state IN ('uncertain', 'doubtful')", state, id)
}

// MarkLost books the estimate of a batch whose answers have expired. Its texts are not sent again until she agrees.
func (b Batches) MarkLost(ctx context.Context, id int64) error {
	return b.change(ctx, `
		UPDATE attempts SET state = 'lost', cost_usd = max(cost_usd, estimate_usd)
		WHERE id = ? AND state IN ('uncertain', 'running')`, id)
}

func (b Batches) halt(ctx context.Context, tx *sql.Tx, id int64, halt shop.Halt) error {
	_, err := tx.ExecContext(ctx, "UPDATE jobs SET halt = ?, halted_at = ? WHERE id = (SELECT job_id FROM attempts WHERE id = ?)",
		halt, stamp(b.db.Now()), id)
	return err
}

func (b Batches) change(ctx context.Context, statement string, args ...any) error {
	return b.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return changeBatch(ctx, tx, statement, args...) })
}

// changeBatch runs a statement that names the state it expects, and fails if the batch is in another.
func changeBatch(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	changed, err := Column[int64](ctx, tx, statement+" RETURNING id", args...)
	if err == nil && len(changed) == 0 {
		return ErrStale
	}
	return err
}

// All lists the batches, newest first.
func (b Batches) All(ctx context.Context) ([]shop.Batch, error) {
	batches, err := All(ctx, b.db.readers, func(row *shop.Batch) []any {
		return []any{&row.ID, &row.Job, &row.State, &row.Model, &row.Cancelled, &row.Resent, &row.Requests, &row.Labelled, &row.Unusable, &row.Unbilled,
			&row.EstimateUSD, &row.CeilingUSD, &row.CostUSD, scanTime(&row.SentAt), &row.Nonce, &row.RemoteID, &row.Workspace, &row.Probe}
	}, `SELECT a.id, job_id, state, model, cancelled, resent, size, labelled, unusable, unbilled,
			estimate_usd, ceiling_usd, cost_usd, sent_at, nonce, coalesce(batch_id, ''), workspace, `+isProbe+`
		FROM attempts a JOIN jobs j ON j.id = job_id ORDER BY a.id DESC`)
	for i, batch := range batches {
		batches[i] = batch.Derive()
	}
	return batches, b.db.explain(err)
}

// TokenUsage is the average of a model's latest paid requests.
type TokenUsage struct {
	Requests     int
	Input        float64
	Output       float64
	ExtraChars   float64 // as in Size
	PromptLength float64
}

// Usage averages the model's latest paid requests, leaving out those from before mentions, which were far shorter.
// A probe is left out too, since one invented comment says little of hers. Requests is 0 until the model has answered.
func (b Batches) Usage(ctx context.Context, model string) (u TokenUsage, err error) {
	err = b.db.readers.QueryRowContext(ctx, `
		SELECT count(*), coalesce(avg(input_tokens), 0), coalesce(avg(output_tokens), 0),
			coalesce(avg(`+extraChars("r.length")+`), 0), coalesce(avg(p.length), 0)
		FROM (SELECT * FROM requests WHERE input_tokens > 0 AND attempt_id IN (
				SELECT a.id FROM attempts a JOIN jobs j ON j.id = job_id JOIN prompts USING (revision)
				WHERE model = ? AND problems <> '' AND NOT `+isProbe+`)
			ORDER BY attempt_id DESC LIMIT 2000) r
		JOIN attempts ON id = attempt_id JOIN prompts p USING (revision)`, model,
	).Scan(&u.Requests, &u.Input, &u.Output, &u.ExtraChars, &u.PromptLength)
	return u, b.db.explain(err)
}
