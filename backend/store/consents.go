package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tanda/backend/shop"
)

// Consents is the queue of texts that the owner has agreed to pay for, once each.
type Consents struct{ db *DB }

// Consents returns that part of the database.
func (db *DB) Consents() Consents { return Consents{db} }

// Rate is the price of a job, in a form that can be shared out among its batches.
type Rate struct {
	TextUSD      float64 // for each text
	ExtraCharUSD float64 // for each of a Size's ExtraChars
}

// Grant queues the selected texts as a new job, and drops whatever was still queued.
func (c Consents) Grant(ctx context.Context, model string, agreed Rate, query TextQuery) error {
	return c.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "DELETE FROM consents; "+liftHalts); err != nil {
			return err
		}
		job, err := c.newJob(ctx, tx, model, agreed)
		if err != nil {
			return err
		}
		// While this transaction holds the write lock, the readers see the texts as it does.
		selected, err := c.db.Labels().Measure(ctx, query)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "INSERT INTO consents (text_id, job_id) SELECT value, ? FROM json_each(?)", job, List(selected.IDs))
		return err
	})
}

// GrantAgain unlocks and queues the unanswered texts of a batch that awaits the owner.
func (c Consents) GrantAgain(ctx context.Context, batch shop.Batch) error {
	return c.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := changeBatch(ctx, tx, `
			UPDATE attempts SET resent = 1 WHERE id = ? AND state IN ('doubtful', 'lost') AND NOT resent`, batch.ID)
		if err != nil {
			return err
		}
		job, err := c.newJob(ctx, tx, batch.Model, Rate{TextUSD: batch.EstimateUSD / float64(batch.Requests)})
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO consents (text_id, job_id)
			SELECT text_id, ?2 FROM requests WHERE attempt_id = ?1 AND outcome = 'pending' AND text_id IS NOT NULL;
			UPDATE requests SET outcome = 'given_up' WHERE attempt_id = ?1 AND outcome = 'pending'`, batch.ID, job)
		return err
	})
}

func (c Consents) newJob(ctx context.Context, tx *sql.Tx, model string, agreed Rate) (id int64, err error) {
	err = tx.QueryRowContext(ctx, "INSERT INTO jobs (model, consented_at, text_usd, surplus_usd) VALUES (?, ?, ?, ?) RETURNING id",
		model, stamp(c.db.Now()), agreed.TextUSD, agreed.ExtraCharUSD).Scan(&id)
	return id, err
}

// Reprice records her agreement to a new price for what a job has yet to send.
func (c Consents) Reprice(ctx context.Context, job int64, agreed Rate) error {
	return c.db.exec(ctx, "UPDATE jobs SET text_usd = ?, surplus_usd = ? WHERE id = ?", agreed.TextUSD, agreed.ExtraCharUSD, job)
}

// Waiting measures what a job has yet to send.
func (c Consents) Waiting(ctx context.Context, job int64) (size Size, err error) {
	err = c.db.readers.QueryRowContext(ctx, "SELECT "+sizeColumns+" FROM consents JOIN texts ON id = text_id WHERE job_id = ?", job).
		Scan(&size.Texts, &size.Chars, &size.ExtraChars)
	return size, c.db.explain(err)
}

// Withdraw empties the queue and cancels every job that still has work.
func (c Consents) Withdraw(ctx context.Context) error {
	return c.db.exec(ctx, `
		UPDATE jobs SET cancelled = 1 WHERE id IN (SELECT job_id FROM consents)
			OR id IN (SELECT job_id FROM attempts WHERE state IN ('uncertain', 'doubtful', 'running') OR state = 'lost' AND NOT resent);
		DELETE FROM consents; `+liftHalts)
}

// Prune drops the texts that no comment needs any longer, or that she has labelled meanwhile.
func (c Consents) Prune(ctx context.Context) error {
	return c.db.exec(ctx, "DELETE FROM consents WHERE text_id NOT IN open_comments")
}

// haltsQueue selects the jobs that stop the queue. A probe's halt only records why that probe failed.
const haltsQueue = "halt IS NOT NULL AND id NOT IN (SELECT job_id FROM attempts WHERE " + isProbe + ")"

const liftHalts = "UPDATE jobs SET halt = NULL, halted_at = NULL WHERE " + haltsQueue

// LiftHalt lets the queue move again.
func (c Consents) LiftHalt(ctx context.Context) error { return c.db.exec(ctx, liftHalts) }

// Halt returns why and when the service last refused work, unless that halt has been lifted.
func (c Consents) Halt(ctx context.Context) (halt shop.Halt, since time.Time, err error) {
	err = c.db.readers.QueryRowContext(ctx, "SELECT halt, halted_at FROM jobs WHERE "+haltsQueue+" ORDER BY halted_at DESC").
		Scan(&halt, scanTime(&since))
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return halt, since, c.db.explain(err)
}

// QueueHead is the first texts in the queue. They belong to one job, so they can go in one batch.
type QueueHead struct {
	Job    int64
	Model  string
	Agreed Rate // zero if it is not on record
	Texts  []QueuedText
}

// QueuedText is a text as it will be sent.
type QueuedText struct {
	ID   int64
	Body string
	Size Size
}

// Next returns the head of the queue: at most count texts.
func (c Consents) Next(ctx context.Context, count int) (QueueHead, error) {
	var head QueueHead
	text := QueuedText{Size: Size{Texts: 1}}
	targets := []any{
		&head.Job, &head.Model, &head.Agreed.TextUSD, &head.Agreed.ExtraCharUSD, &text.ID, &text.Body, &text.Size.Chars, &text.Size.ExtraChars,
	}
	err := Each(ctx, c.db.readers, targets, func() error {
		head.Texts = append(head.Texts, text)
		return nil
	}, `SELECT job_id, model, text_usd, surplus_usd,
			text_id, `+sentBody+`, `+sentChars+`, `+extraChars("length(body)")+`
		FROM consents JOIN texts t ON t.id = text_id JOIN jobs j ON j.id = job_id
		WHERE job_id = (SELECT job_id FROM consents ORDER BY text_id LIMIT 1) ORDER BY text_id LIMIT ?`, count)
	return head, c.db.explain(err)
}
