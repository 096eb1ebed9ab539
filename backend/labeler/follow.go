package labeler

import (
	"context"
	"time"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

const (
	maxFaults = 8 // steps in a row that may fail before waiting is given up
	maxPause  = 10 * time.Minute
)

// FollowOptions says how a command follows the work.
type FollowOptions struct {
	Poll   time.Duration         // between steps; 0 takes one step and returns
	Resend []int64               // the batches that she agrees to send again, if a last search does not find them
	Report func(Progress, error) // optional: called after each step but the last, with its transient failure if it had one
	Slow   func()                // optional: called during a step if sending a batch takes long
}

// Follow sends and collects what she has agreed to, and ignores AutoSend. With a Poll it goes on until
// nothing more can be done, and then fails if anything is left undone. Ending ctx is a pause, not a failure.
func (l *Labeler) Follow(ctx context.Context, options FollowOptions) (Progress, error) {
	for faults := 0; ; {
		progress, err := l.followStep(ctx, options)
		transient, retryAfter := claude.IsTransient(err)
		switch {
		case ctx.Err() != nil:
			return progress, nil
		case options.Poll == 0 && err == nil && progress.Halt != "":
			return progress, progress.WhyHalted()
		case options.Poll == 0:
			return progress, err
		case err == nil && !progress.Working:
			return progress, progress.LeftUndone()
		case err == nil, shop.CodeOf(err) == shop.Busy:
			faults = 0
		case shop.CodeOf(err) == shop.NoNetwork && progress.InFlight+progress.Uncertain == 0:
			return progress, err // nothing has left, so there is nothing to wait for
		default:
			faults++
			if !transient || faults == maxFaults {
				return progress, err
			}
		}
		if options.Report != nil {
			options.Report(progress, err)
		}
		if !sleep(ctx, options.pause(faults, retryAfter)) {
			return progress, nil
		}
	}
}

func (l *Labeler) followStep(ctx context.Context, options FollowOptions) (Progress, error) {
	var told bool
	defer repeat(ctx, time.Second, func() {
		if options.Slow != nil && !told && l.Sending() == SendingSlowly {
			told = true
			options.Slow()
		}
	})()
	return l.stepAgreed(ctx, options.Resend)
}

// pause doubles with each fault in a row, and is at least what the service asked for, up to maxPause.
func (o FollowOptions) pause(faults int, retryAfter time.Duration) time.Duration {
	doubled := min(o.Poll, maxPause) << max(0, faults-1)
	return max(o.Poll, min(max(doubled, retryAfter), maxPause))
}

// LeftUndone explains why some comments will get no label until she acts. It is nil if there are none.
func (p Progress) LeftUndone() error {
	switch {
	case p.Halt != "":
		return p.WhyHalted()
	case p.Uncertain > 0:
		return p.UnconfirmedBatches().Failure()
	case p.Failed > 0:
		return p.WhyFailed()
	}
	return nil
}
