package runner

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const labellingStep = "labelling"

// Labelling is what one turn of the work with Claude came to.
type Labelling struct {
	State         State
	Before, After labeler.Progress
	Resting       bool // nothing was sent, since the wait after a failure is not over
}

// Label collects the batches that have ended, and sends what she has agreed to. After a failure
// only the sending waits: asking for answers is free, and they do not keep.
func Label(ctx context.Context, db *store.DB, l *labeler.Labeler) (Labelling, error) {
	return label(ctx, db, l, false)
}

// LabelNow is Label at her request, which no earlier failure puts off.
func LabelNow(ctx context.Context, db *store.DB, l *labeler.Labeler) (Labelling, error) {
	return label(ctx, db, l, true)
}

// EndLabellingRest lets the next Label send, since she has changed what may have made the last one fail.
func EndLabellingRest(ctx context.Context, db *store.DB) error {
	return db.RetryStates().Clear(ctx, labellingStep)
}

func label(ctx context.Context, db *store.DB, l *labeler.Labeler, asked bool) (turn Labelling, err error) {
	step, err := retryOf(ctx, db, labellingStep)
	if err != nil {
		return turn, err
	}
	if turn.Before, err = l.Progress(ctx); err != nil {
		return turn, err
	}
	if turn.Resting = !asked && !step.due(); turn.Resting {
		turn.After, err = l.Collect(ctx)
	} else {
		turn.After, err = l.Step(ctx)
	}
	if !interrupted(ctx, err) {
		err = turn.settle(ctx, step, err)
	}
	turn.State, err = outcome(ctx, turn.moved(), err)
	return turn, err
}

// settle records how the step ended, tells her of what only she can mend, and returns what counts as a failure.
func (t *Labelling) settle(ctx context.Context, step *retry, failure error) error {
	scheduled, err := LastScheduledTick.Get(ctx, step.db)
	if err != nil {
		return err
	}
	alerts, setback := t.batchAlerts(), failure // a setback makes the next sending wait
	switch code := shop.CodeOf(failure); {
	case t.After.Halt != "" && code == t.After.Halt.Failure().Code: // it has its alert, and waiting will not mend it
		setback = nil
	case code == shop.OverBudget:
		alerts = append(alerts, alertOf("budget", shop.AlertSettings, shop.Fail(code, "tick.over_budget", nil)))
		failure, setback = nil, nil
	case code == shop.NoKey: // no wait follows, since the window may well have the key that a scheduled run lacks
		alerts = append(alerts, alertOf("key", shop.AlertSettings, shop.Fail(code, "tick.no_key", nil)))
		setback = nil
	case code != "" || t.Resting: // this turn does not show that either was mended
		alerts = append(alerts, unchanged("budget"), unchanged("key"))
	}
	if t.After.Working && scheduled != nil && !scheduled.KeyReached { // or the next scheduled run would raise it anew
		alerts = append(alerts, unchanged("key"))
	}
	failure = cmp.Or(failure, setAlerts(ctx, step.db, "claude", alerts...))
	if t.Resting {
		return failure
	}
	return cmp.Or(failure, step.recordAndAlert(ctx, setback, shop.AlertSettings))
}

func (t *Labelling) batchAlerts() (alerts []shop.Alert) {
	if halt := t.After.Halt; halt != "" {
		alerts = append(alerts, alertOf(string(halt), shop.AlertBatch, t.After.WhyHalted()))
	}
	if t.rejected() {
		alerts = append(alerts, alertOf("rejected", shop.AlertBatch, t.After.WhyFailed()))
	}
	for _, batch := range t.After.Batches {
		if batch.AwaitsOwner() {
			alerts = append(alerts, shop.Alert{Key: strconv.FormatInt(batch.ID, 10), Kind: shop.AlertBatch, Message: "news.undecided"})
		}
	}
	return alerts
}

// rejected reports whether the latest batch failed as a whole, and its comments still want a label.
func (t *Labelling) rejected() bool { return t.After.Failed > 0 && t.After.Batches[0].Rejected() }

func (t *Labelling) moved() bool {
	return !slices.EqualFunc(t.Before.Batches, t.After.Batches, func(a, b shop.Batch) bool {
		return a.State == b.State && a.Labelled == b.Labelled
	})
}

// labelSample collects the sample's batches, which are paid for like hers. It never creates the sample.
func labelSample(ctx context.Context, hers *labeler.Labeler) (State, error) {
	if _, err := os.Stat(hers.SampleFolder()); errors.Is(err, fs.ErrNotExist) {
		return Idle, nil
	}
	db, err := store.Open(ctx, hers.SampleFolder())
	if err != nil {
		return outcome(ctx, false, err)
	}
	turn, err := Label(ctx, db, hers.ForSample(db))
	return turn.State, errors.Join(err, db.Close())
}
