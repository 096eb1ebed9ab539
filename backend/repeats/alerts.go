package repeats

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// reviseAlerts leaves each incident one alert, for as long as it needs her attention.
func reviseAlerts(ctx context.Context, db *store.DB) error {
	found, err := Read(ctx, db)
	if err != nil {
		return err
	}
	due := found.alerts()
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

// alerts returns what is due, by the import that brought each incident to light. Suspects of one day
// are one incident, though a growing sheet brings them in several imports.
func (r Repeats) alerts() map[int64]shop.Alert {
	due, undecided, firstOfDay := map[int64]shop.Alert{}, map[int64]int{}, map[string]int64{}
	for _, s := range slices.SortedFunc(slices.Values(r.Suspects), func(a, b Suspect) int { return cmp.Compare(a.importID, b.importID) }) {
		id := cmp.Or(firstOfDay[s.Like.Date], s.importID)
		firstOfDay[s.Like.Date] = id
		if s.Verdict != shop.Undecided {
			continue
		}
		undecided[id]++
		due[id] = shop.Alert{Message: "repeats.alert_suspects", Facts: shop.Facts{"Count": undecided[id]}}
	}
	for _, incident := range r.Incidents {
		if slices.ContainsFunc(incident.Repeated, Order.needsAttention) {
			due[incident.ID] = shop.Alert{Message: "repeats.alert", Facts: shop.Facts{"Count": incident.Orders, "Extra": incident.ExtraRows}}
		}
	}
	return due
}
