package runner

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"tanda/backend/keeping"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const labellingStep = "labelling"

// Labelling is the result of one pass of the work with Claude.
type Labelling struct {
	State         State
	Before, After labeler.Progress
	BackingOff    bool // nothing was sent, since the wait after a failure is not over
}

// Label collects the batches that have ended, and sends what she has agreed to. After a failure
// only the sending waits: asking for answers is free, and they expire.
func Label(ctx context.Context, db *store.DB, l *labeler.Labeler) (Labelling, error) {
	return label(ctx, db, l, false)
}

// LabelNow is Label at her request, which no earlier failure puts off.
func LabelNow(ctx context.Context, db *store.DB, l *labeler.Labeler) (Labelling, error) {
	return label(ctx, db, l, true)
}

// ResetLabellingBackoff lets the next Label send, since she has changed what may have made the last one fail.
func ResetLabellingBackoff(ctx context.Context, db *store.DB) error {
	return db.RetryStates().Clear(ctx, labellingStep)
}

func label(ctx context.Context, db *store.DB, l *labeler.Labeler, asked bool) (Labelling, error) {
	var result Labelling
	step, err := loadRetry(ctx, db, labellingStep)
	if err != nil {
		return result, err
	}
	result.Before, err = l.Progress(ctx)
	if err != nil {
		return result, err
	}
	result.BackingOff = !asked && !step.due()
	if result.BackingOff {
		result.After, err = l.Collect(ctx)
	} else {
		result.After, err = l.Step(ctx)
	}
	if !interrupted(ctx, err) {
		err = result.recordOutcome(ctx, step, err)
	}
	result.State, err = outcome(ctx, result.progressed(), err)
	return result, err
}

// recordOutcome records how the step ended, raises alerts for what only she can fix, and returns what counts as a failure.
func (r *Labelling) recordOutcome(ctx context.Context, step *retry, failure error) error {
	scheduled, err := LastScheduledTick.Get(ctx, step.db)
	if err != nil {
		return err
	}
	alerts, backoffCause := r.batchAlerts(), failure // backoffCause makes the next sending wait
	switch code := shop.CodeOf(failure); {
	case r.After.Halt != "" && code == r.After.Halt.Failure().Code: // it has its alert, and waiting will not fix it
		backoffCause = nil
	case code == shop.OverBudget:
		alerts = append(alerts, newAlert("budget", shop.AlertSettings, shop.Fail(code, "tick.over_budget", nil)))
		failure, backoffCause = nil, nil
	case code == shop.NoKey: // no wait follows, since the window may well have the key that a scheduled run lacks
		alerts = append(alerts, newAlert("key", shop.AlertSettings, shop.Fail(code, "tick.no_key", nil)))
		backoffCause = nil
	case code != "" || r.BackingOff: // this pass does not show that either was fixed
		alerts = append(alerts, keepAlert("budget"), keepAlert("key"))
	}
	if r.After.Working && scheduled != nil && !scheduled.KeyReached { // or the next scheduled run would raise it anew
		alerts = append(alerts, keepAlert("key"))
	}
	failure = cmp.Or(failure, setAlerts(ctx, step.db, "claude", alerts...))
	if r.BackingOff {
		return failure
	}
	return cmp.Or(failure, step.recordAndAlert(ctx, backoffCause, shop.AlertSettings))
}

func (r *Labelling) batchAlerts() (alerts []shop.Alert) {
	if halt := r.After.Halt; halt != "" {
		alerts = append(alerts, newAlert(string(halt), shop.AlertBatch, r.After.WhyHalted()))
	}
	if r.rejected() {
		alerts = append(alerts, newAlert("rejected", shop.AlertBatch, r.After.WhyFailed()))
	}
	for _, batch := range r.After.Batches {
		if batch.AwaitsOwner() {
			alerts = append(alerts, shop.Alert{Key: strconv.FormatInt(batch.ID, 10), Kind: shop.AlertBatch, Message: "news.undecided"})
		}
	}
	return alerts
}

// rejected reports whether the latest batch failed as a whole, and its comments still want a label.
func (r *Labelling) rejected() bool { return r.After.Failed > 0 && r.After.Batches[0].Rejected() }

func (r *Labelling) progressed() bool {
	return !slices.EqualFunc(r.Before.Batches, r.After.Batches, func(a, b shop.Batch) bool {
		return a.State == b.State && a.Labelled == b.Labelled
	})
}

// labelSample collects the sample's batches, which are paid for like her own. It never creates the sample.
func labelSample(ctx context.Context, own *labeler.Labeler) (State, error) {
	if _, err := os.Stat(own.SampleFolder()); errors.Is(err, fs.ErrNotExist) {
		return Idle, nil
	}
	db, err := keeping.Open(ctx, own.SampleFolder())
	if err != nil {
		return outcome(ctx, false, err)
	}
	result, err := Label(ctx, db, own.ForSample(db))
	return result.State, errors.Join(err, db.Close())
}
