package store

import (
	"context"
	"time"
)

// SourceUpdate says when a source was last brought up to date.
type SourceUpdate struct {
	Name string    `json:"name"`
	At   time.Time `json:"updated_at"`
}

// SourceUpdates returns the sources that have a finished import, by name. A sheet that was found unchanged
// counts as brought up to date then, and the webhook at its last delivery.
func (s Imports) SourceUpdates(ctx context.Context) ([]SourceUpdate, error) {
	type row struct {
		SourceUpdate
		delivered bool
	}
	rows, err := All(ctx, s.db.readers, func(r *row) []any { return []any{&r.Name, scanTime(&r.At), &r.delivered} }, `
		SELECT s.name, max(started_at), max(delivered) FROM imports JOIN sources s ON s.id = source_id
		WHERE state = 'done' GROUP BY s.id ORDER BY s.name`)
	if err != nil {
		return nil, s.db.explain(err)
	}
	sheets, err := s.db.Connections().All(ctx)
	if err != nil {
		return nil, err
	}
	updates := make([]SourceUpdate, len(rows))
	for i, r := range rows {
		if r.delivered { // its import lasts all day
			at, err := s.db.Deliveries().lastImportedAt(ctx)
			if err != nil {
				return nil, err
			}
			r.advance(at)
		}
		for _, sheet := range sheets {
			if sheet.Source == r.Name && sheet.SyncedAt != nil {
				r.advance(*sheet.SyncedAt)
			}
		}
		updates[i] = r.SourceUpdate
	}
	return updates, nil
}

func (u *SourceUpdate) advance(to time.Time) {
	if to.After(u.At) {
		u.At = to
	}
}

// lastImportedAt returns when the newest imported delivery came, or the zero time.
func (d Deliveries) lastImportedAt(ctx context.Context) (time.Time, error) {
	last, err := d.list(ctx, "WHERE +state = 'imported' ORDER BY id DESC LIMIT 1")
	if len(last) == 0 {
		return time.Time{}, err
	}
	return last[0].ReceivedAt, err
}
