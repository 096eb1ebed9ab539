package runner

import (
	"context"
	"errors"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

const (
	firstWait   = time.Minute
	longestWait = 6 * time.Hour
	// A laptop that has just woken fails once or twice before it has a network. That deserves no alert.
	failuresBeforeAlert = 3
)

// waitAfter grows fourfold with each failure in a row.
func waitAfter(failures int) time.Duration {
	wait := firstWait
	for range failures - 1 {
		wait = min(4*wait, longestWait)
	}
	return wait
}

// retry is the backoff of one step of unattended work.
type retry struct {
	store.RetryState
	db   *store.DB
	step string
}

func loadRetry(ctx context.Context, db *store.DB, step string) (*retry, error) {
	state, err := db.RetryStates().Of(ctx, step)
	return &retry{state, db, step}, err
}

// due reports whether the step may be tried. A clock that was set back does not prolong its wait.
func (r *retry) due() bool {
	return r.Failures == 0 || r.db.Now().Sub(r.At).Abs() >= waitAfter(r.Failures)
}

// record notes how a try ended. Being stopped, or finding another at work, is neither failure nor success.
func (r *retry) record(ctx context.Context, failure error) error {
	switch {
	case interrupted(ctx, failure), failure == nil && r.Failures == 0:
		return nil
	case failure == nil:
		r.Failures = 0
		return r.db.RetryStates().Clear(ctx, r.step)
	}
	r.Failures++
	return r.db.RetryStates().Add(ctx, r.step)
}

// recordAndAlert is record for a step that has one alert for as long as it keeps failing.
func (r *retry) recordAndAlert(ctx context.Context, failure error, kind shop.AlertKind) error {
	if err := r.record(ctx, failure); err != nil || interrupted(ctx, failure) {
		return err
	}
	if r.Failures < failuresBeforeAlert {
		return setAlerts(ctx, r.db, r.step)
	}
	cause, coded := errors.AsType[*shop.Error](failure)
	if !coded {
		cause = shop.Fail(shop.Internal, "tick.keeps_failing", nil)
	}
	return setAlerts(ctx, r.db, r.step, newAlert("failing", kind, cause))
}

func interrupted(ctx context.Context, failure error) bool {
	return ctx.Err() != nil || shop.CodeOf(failure) == shop.Busy
}
