package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tanda/backend/importer"
	"tanda/backend/labeler"
	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// drainInterval lets the deliveries of a burst share a chunk.
const drainInterval = time.Second

// ImportDeliveries imports what waits in the webhook's queue, looks for repeated orders among it,
// and gives its comments provisional labels. With a nil Labeler it gives none.
func ImportDeliveries(ctx context.Context, db *store.DB, l *labeler.Labeler) (State, error) {
	step, err := loadRetry(ctx, db, "deliveries")
	if err != nil || !step.due() {
		return outcome(ctx, false, err)
	}
	worked, err := emptyQueue(ctx, db)
	err = errors.Join(err, repeats.DetectDelivered(ctx, db))
	if worked && l != nil {
		_, rulesErr := l.ApplyRules(ctx)
		err = cmp.Or(err, rulesErr)
	}
	if err != nil || step.Failures > 0 {
		err = cmp.Or(err, step.recordAndAlert(ctx, err, shop.AlertSettings))
	}
	return outcome(ctx, worked, err)
}

// catchUpOnDeliveries is ImportDeliveries for a tick. It also labels the comments that a killed process imported and left.
func catchUpOnDeliveries(ctx context.Context, db *store.DB, l *labeler.Labeler) (State, error) {
	state, err := ImportDeliveries(ctx, db, l)
	if err != nil || state == Worked || !db.HasWebhook() {
		return state, err
	}
	labelled, err := l.ApplyRules(ctx)
	if labelled == 0 && err == nil {
		return state, nil
	}
	return outcome(ctx, labelled > 0, err)
}

// emptyQueue takes no lock for an empty queue. It stops at the deliveries that were waiting when it began,
// or a busy sender could keep it from ever returning.
func emptyQueue(ctx context.Context, db *store.DB) (worked bool, _ error) {
	left, err := db.Deliveries().CountWaiting(ctx)
	for left > 0 && err == nil && ctx.Err() == nil {
		var taken int
		if taken, err = importer.New(db).ImportDeliveries(ctx); taken == 0 {
			break
		}
		worked, left = true, left-taken
	}
	return worked, err
}

// DrainDeliveries imports deliveries as they come, until the context is cancelled. It reports each failure
// and goes on, since what it could not import stays in the queue.
func DrainDeliveries(ctx context.Context, db *store.DB, l *labeler.Labeler, report func(error)) {
	Every(ctx, drainInterval, func() {
		if _, err := ImportDeliveries(ctx, db, l); err != nil {
			report(err)
		}
	})
}
