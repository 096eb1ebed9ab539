package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tanda/backend/shop"
)

// Deliveries is the queue between the webhook and the importer.
type Deliveries struct{ db *DB }

// Deliveries returns the webhook's queue.
func (db *DB) Deliveries() Deliveries { return Deliveries{db} }

// Receive commits each delivery's Key with its Rows or its Reason, or counts it as a repeat of the one with that key.
// It reports which were repeats.
func (d Deliveries) Receive(ctx context.Context, deliveries ...shop.Delivery) (repeats []bool, err error) {
	err = d.db.writeWebhook(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, delivery := range deliveries {
			repeat, err := d.insert(ctx, tx, delivery)
			if err != nil {
				return err
			}
			repeats = append(repeats, repeat)
		}
		return nil
	})
	return repeats, err
}

func (d Deliveries) insert(ctx context.Context, tx *sql.Tx, delivery shop.Delivery) (repeat bool, err error) {
	state := shop.DeliveryWaiting
	if delivery.Reason != nil {
		state = shop.DeliveryUnreadable
	}
	rows, err := json.Marshal(append([]shop.DeliveredRow{}, delivery.Rows...))
	if err != nil {
		return false, err
	}
	reason, err := json.Marshal(delivery.Reason)
	if err != nil {
		return false, err
	}
	err = One(ctx, tx, []any{&repeat}, `
		INSERT INTO deliveries (key, received_at, last_at, state, reason, rows) VALUES (?1, ?2, ?2, ?3, ?4, ?5)
		ON CONFLICT (key) DO UPDATE SET repeats = repeats + 1, last_at = excluded.last_at
		RETURNING repeats > 0`, delivery.Key, stamp(d.db.Now()), state, string(reason), string(rows))
	return repeat, err
}

// Waiting returns the oldest deliveries that no import has taken.
func (d Deliveries) Waiting(ctx context.Context, limit int) ([]shop.Delivery, error) {
	return d.list(ctx, "WHERE state = 'waiting' ORDER BY id LIMIT ?", limit)
}

// Recent returns the deliveries that came or were repeated last, the newest first.
func (d Deliveries) Recent(ctx context.Context, limit int) ([]shop.Delivery, error) {
	return d.list(ctx, "ORDER BY last_at DESC, id DESC LIMIT ?", limit)
}

func (d Deliveries) list(ctx context.Context, clauses string, args ...any) (all []shop.Delivery, err error) {
	err = d.db.readWebhook(ctx, func(q Querier) (err error) {
		all, err = All(ctx, q, func(v *shop.Delivery) []any {
			return []any{&v.ID, &v.Key, scanTime(&v.ReceivedAt), scanTime(&v.LastAt), &v.Repeats, &v.State, &v.Import, scanJSON(&v.Reason), scanJSON(&v.Rows)}
		}, "SELECT id, key, received_at, last_at, repeats, state, import_id, reason, rows FROM deliveries "+clauses, args...)
		return err
	})
	return all, err
}

// MarkImported takes deliveries out of the queue, once their lines are committed.
func (d Deliveries) MarkImported(ctx context.Context, ids []int64, importID int64) error {
	if err := d.noteLateErasures(ctx, ids); err != nil {
		return err
	}
	return d.db.writeWebhook(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			UPDATE deliveries SET state = 'imported', import_id = ?
			WHERE id IN (SELECT value FROM json_each(?)) AND +state = 'waiting'`, importID, List(ids))
		return err
	})
}

// Counts counts the deliveries. The repeats of an unreadable one were refused too, so they are not counted as absorbed.
func (d Deliveries) Counts(ctx context.Context) (c shop.DeliveryCounts, err error) {
	err = d.db.readWebhook(ctx, func(q Querier) error {
		return One(ctx, q, []any{&c.Accepted, &c.Waiting, &c.Unreadable, &c.Repeated}, `
			SELECT count(*) FILTER (WHERE state <> 'unreadable'), count(*) FILTER (WHERE state = 'waiting'),
				count(*) FILTER (WHERE state = 'unreadable'),
				(SELECT coalesce(sum(repeats), 0) FROM deliveries WHERE repeats > 0 AND state <> 'unreadable')
			FROM deliveries`)
	})
	return c, err
}
