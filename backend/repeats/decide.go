package repeats

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// DecideCopy stores the owner's word on a copy. A real order is restored, and stays so in later imports.
func DecideCopy(ctx context.Context, db *store.DB, importID int64, position int, verdict shop.Verdict) error {
	if err := db.Repeats().DecideCopy(ctx, importID, position, verdict); err != nil {
		return err
	}
	return reviseAlerts(ctx, db)
}

// DecideRestored stores her word on a copy that she restored earlier.
func DecideRestored(ctx context.Context, db *store.DB, line int64, verdict shop.Verdict) error {
	if err := db.Repeats().DecideRestored(ctx, line, verdict); err != nil {
		return err
	}
	return reviseAlerts(ctx, db)
}

// DecideSuspects stores her word on some suspects. Undecided takes it back.
func DecideSuspects(ctx context.Context, db *store.DB, suspects []int64, verdict shop.Verdict) error {
	if err := db.Repeats().DecideSuspects(ctx, suspects, verdict); err != nil {
		return err
	}
	return reviseAlerts(ctx, db)
}
