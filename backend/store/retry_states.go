package store

import (
	"context"
	"time"
)

// RetryStates counts the failures in a row of each step of unattended work.
type RetryStates struct{ db *DB }

// RetryStates returns that part of the database.
func (db *DB) RetryStates() RetryStates { return RetryStates{db} }

// RetryState is how a step has been failing. The zero value is a step that has not.
type RetryState struct {
	Failures int
	At       time.Time // of the latest
}

// Of returns how a step has been failing.
func (s RetryStates) Of(ctx context.Context, step string) (RetryState, error) {
	var state RetryState
	err := One(ctx, s.db.readers, []any{&state.Failures, scanTime(&state.At)},
		"SELECT failures, failed_at FROM setbacks WHERE step = ?", step)
	return state, s.db.explain(err)
}

// Add counts one more failure.
func (s RetryStates) Add(ctx context.Context, step string) error {
	return s.db.exec(ctx, `
		INSERT INTO setbacks VALUES (?1, 1, ?2)
		ON CONFLICT (step) DO UPDATE SET failures = failures + 1, failed_at = ?2`, step, stamp(s.db.Now()))
}

// Clear forgets the failures of a step that has succeeded.
func (s RetryStates) Clear(ctx context.Context, step string) error {
	return s.db.exec(ctx, "DELETE FROM setbacks WHERE step = ?", step)
}
