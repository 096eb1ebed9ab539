package repeats

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/store"
)

// examined is the last import that the detector has seen through.
var examined = store.Setting[int64]{Name: "repeats.examined"}

// Detect examines the imports that have finished since it last ran, and raises one alert for each
// incident. It may be killed, or run twice at once: every step can be repeated. It waits for an
// unfinished import, whose orders may still lack lines.
func Detect(ctx context.Context, db *store.DB) error {
	after, err := examined.Get(ctx, db)
	if err != nil {
		return err
	}
	var latest int64
	err = db.Reader().QueryRowContext(ctx, `SELECT coalesce(max(id), 0) FROM imports
		WHERE state = 'done' AND NOT delivered AND NOT EXISTS (SELECT 1 FROM imports WHERE state = 'paused')`).Scan(&latest)
	if err != nil || latest <= after {
		return err
	}
	if err := findSuspects(ctx, db, after); err != nil {
		return err
	}
	if err := reviseAlerts(ctx, db); err != nil {
		return err
	}
	return examined.Set(ctx, db, latest)
}

// findSuspects also looks at the lines examined before, since a retry and its original may have come in different files.
func findSuspects(ctx context.Context, db *store.DB, after int64) error {
	equal, errEqual := equalRows(ctx, db.Reader(), after)
	doubled, errDoubled := doubledOrders(ctx, db)
	renumbered, errRenumbered := renumberedOrders(ctx, db)
	if err := cmp.Or(errEqual, errDoubled, errRenumbered); err != nil {
		return err
	}
	return db.Repeats().Suspect(ctx, slices.Concat(equal, doubled, renumbered))
}
