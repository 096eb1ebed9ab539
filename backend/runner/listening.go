package runner

import (
	"context"
	"errors"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// UpdateListeningAlert keeps one alert for as long as the webhook is on and cannot listen, since orders are
// being missed. The failure is nil if it listens or is off. One that says nothing to the owner is returned.
func UpdateListeningAlert(ctx context.Context, db *store.DB, failure error) error {
	const subject = "listening"
	if failure == nil {
		return setAlerts(ctx, db, subject)
	}
	if cause, coded := errors.AsType[*shop.Error](failure); coded {
		return setAlerts(ctx, db, subject, newAlert("failing", shop.AlertSettings, cause))
	}
	return failure
}
