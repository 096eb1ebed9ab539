package store

import "context"

// These stand in until every caller uses keeping.Open and keeping.Sweep. Package keeping sets them.
var (
	ResumeSweepHook func(context.Context, *DB)
	SweepHook       func(context.Context, *DB) ([]string, error)
)

func resumeSweep(ctx context.Context, db *DB) {
	if ResumeSweepHook != nil {
		ResumeSweepHook(ctx, db)
	}
}

// Sweep calls keeping.Sweep.
func (e Erasures) Sweep(ctx context.Context) ([]string, error) { return SweepHook(ctx, e.db) }
