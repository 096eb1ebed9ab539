// Package repeats notices orders that came more than once, and writes the report of such an incident.
//
// A copy is a row that an import set aside for repeating an id. A suspect is a stored line that only
// looks like one, and counts until the owner says otherwise.
package repeats

import (
	"context"
	"fmt"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// examined is the last import that the detector has seen through.
var examined = store.Setting[int64]{Name: "repeats.examined"}

// Detect examines the imports that have finished since it last ran, and raises one alert for each
// incident. It may be killed, or run twice at once: every step can be repeated.
func Detect(ctx context.Context, db *store.DB) error {
	after, err := examined.Get(ctx, db)
	if err != nil {
		return err
	}
	finished, err := store.Column[int64](ctx, db.Reader(), "SELECT id FROM imports WHERE id > ? AND state = 'done' ORDER BY id", after)
	if err != nil || len(finished) == 0 {
		return err
	}
	for _, id := range finished {
		found, err := findSuspects(ctx, db, after, id)
		if err != nil {
			return err
		}
		if err := db.Repeats().Suspect(ctx, found); err != nil {
			return err
		}
		after = id
	}
	if err := reviseAlerts(ctx, db); err != nil {
		return err
	}
	return examined.Set(ctx, db, after)
}

// Any reports, cheaply, whether there is a copy or a suspect to show.
func Any(ctx context.Context, db *store.DB) (found bool, err error) {
	err = db.Reader().QueryRowContext(ctx,
		"SELECT EXISTS (SELECT 1 FROM imports WHERE copies > 0 AND state = 'done') OR EXISTS (SELECT 1 FROM suspect_lines)").Scan(&found)
	return found, err
}

// DecideCopy stores the owner's word on a copy. A real order is restored for good.
func DecideCopy(ctx context.Context, db *store.DB, importID int64, position int, verdict shop.Verdict) error {
	if err := db.Repeats().DecideCopy(ctx, importID, position, verdict); err != nil {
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

// reviseAlerts leaves each import that brought repeats one alert, for as long as they are unsettled.
func reviseAlerts(ctx context.Context, db *store.DB) error {
	found, err := Read(ctx, db)
	if err != nil {
		return err
	}
	due := map[int64]shop.Alert{}
	undecided := map[int64]int{}
	for _, suspect := range found.Suspects {
		if suspect.Verdict == shop.Undecided {
			undecided[suspect.importID]++
			due[suspect.importID] = shop.Alert{Message: "repeats.alert_suspects", Facts: shop.Facts{"Count": undecided[suspect.importID]}}
		}
	}
	for _, incident := range found.Incidents {
		if slices.ContainsFunc(incident.Repeated, Order.unsettled) {
			due[incident.ID] = shop.Alert{Message: "repeats.alert", Facts: shop.Facts{"Count": incident.Orders, "Extra": incident.ExtraRows}}
		}
	}
	known, err := db.Alerts().All(ctx)
	if err != nil {
		return err
	}
	for _, alert := range known {
		if _, stands := due[alert.Import]; !stands && alert.Kind == shop.AlertRepeats && alert.State != shop.AlertResolved {
			if err := db.Alerts().Resolve(ctx, alert.Key); err != nil {
				return err
			}
		}
	}
	for id, alert := range due {
		alert.Key, alert.Kind, alert.Import = fmt.Sprint("repeats:", id), shop.AlertRepeats, id
		if _, err := db.Alerts().Raise(ctx, alert); err != nil {
			return err
		}
	}
	return nil
}
