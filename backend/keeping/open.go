package keeping

import (
	"context"

	"tanda/backend/store"
)

// Open opens a data folder, and finishes whatever a kill interrupted there. The store finishes a migration
// or a rescue. What is left for this package is the queue's part of a restore, and the sweep that follows an erasure.
func Open(ctx context.Context, folder string) (*store.DB, error) {
	db, err := store.Open(ctx, folder)
	if err != nil {
		return nil, err
	}
	_ = finishRestore(ctx, db) // a failure leaves it due, and must not keep her from her data
	resumeSweep(ctx, db)
	return db, nil
}
