package store

import (
	"context"
	"crypto/rand"
	"time"

	"tanda/backend/shop"
)

// Events is the record of erasures, backups, restores and fresh starts.
type Events struct{ db *DB }

// Events returns that part of the database.
func (db *DB) Events() Events { return Events{db} }

// Record adds an event that happens now. An erasure is not recorded here, since it has its own row.
func (e Events) Record(ctx context.Context, event shop.Event) error {
	var madeAt any
	if event.BackupMadeAt != nil {
		madeAt = stamp(*event.BackupMadeAt)
	}
	return e.db.exec(ctx, "INSERT INTO events (nonce, kind, happened_at, orders, backup_made_at) VALUES (?, ?, ?, ?, ?)",
		rand.Text(), event.Kind, stamp(e.db.Now()), event.Orders, madeAt)
}

// All returns every event, newest first.
func (e Events) All(ctx context.Context) ([]shop.Event, error) {
	var event shop.Event
	var madeAt time.Time
	events := []shop.Event{}
	err := Each(ctx, e.db.readers, []any{&event.Kind, scanTime(&event.At), &event.Orders, scanTime(&madeAt)}, func() error {
		event.BackupMadeAt = nil
		if !madeAt.IsZero() {
			event.BackupMadeAt = new(madeAt)
		}
		events = append(events, event)
		return nil
	}, `SELECT kind, happened_at, orders, backup_made_at FROM (
			SELECT id, kind, happened_at, orders, backup_made_at FROM events
			UNION ALL SELECT 0, ?, erased_at, 0, NULL FROM erasures)
		ORDER BY happened_at DESC, id DESC`, shop.EventErasure)
	return events, e.db.explain(err)
}
