package store

import (
	"context"
	"time"
)

// Setbacks counts the failures in a row of each step of unattended work.
type Setbacks struct{ db *DB }

// Setbacks returns that part of the database.
func (db *DB) Setbacks() Setbacks { return Setbacks{db} }

// Setback is how a step has been failing. The zero value is a step that has not.
type Setback struct {
	Failures int
	At       time.Time // of the latest
}

// Of returns how a step has been failing.
func (s Setbacks) Of(ctx context.Context, step string) (Setback, error) {
	var setback Setback
	err := One(ctx, s.db.readers, []any{&setback.Failures, scanTime(&setback.At)},
		"SELECT failures, failed_at FROM setbacks WHERE step = ?", step)
	return setback, s.db.explain(err)
}

// Add counts one more failure.
func (s Setbacks) Add(ctx context.Context, step string) error {
	return s.db.exec(ctx, `
		INSERT INTO setbacks VALUES (?1, 1, ?2)
		ON CONFLICT (step) DO UPDATE SET failures = failures + 1, failed_at = ?2`, step, stamp(s.db.Now()))
}

// Clear forgets the failures of a step that has succeeded.
func (s Setbacks) Clear(ctx context.Context, step string) error {
	return s.db.exec(ctx, "DELETE FROM setbacks WHERE step = ?", step)
}
