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

// Watch says how a command follows the work.
type Watch struct {
	Poll   time.Duration         // between steps; 0 takes one step and returns
	Resend []int64               // the batches that she agrees to send again, should no batch be them
	Report func(Progress, error) // optional: told after each step that is not the last, with its passing fault
	Slow   func()                // optional: told, during a step, when the sending of a batch turns slow
}

// Follow moves along what she has agreed to, leaving her standing consent aside. With a Poll it goes on until
// nothing more can be done, and then fails if anything is left undone. Ending ctx is a pause, not a failure.
func (l *Labeler) Follow(ctx context.Context, watch Watch) (Progress, error) {
	for faults := 0; ; {
		progress, err := l.watchedStep(ctx, watch)
		passes, asked := claude.Passes(err)
		switch {
		case ctx.Err() != nil:
			return progress, nil
		case watch.Poll == 0 && err == nil && progress.Halt != "":
			return progress, progress.WhyHalted()
		case watch.Poll == 0:
			return progress, err
		case err == nil && !progress.Working:
			return progress, progress.LeftUndone()
		case err == nil, shop.CodeOf(err) == shop.Busy:
			faults = 0
		case shop.CodeOf(err) == shop.NoNetwork && progress.InFlight+progress.Uncertain == 0:
			return progress, err // nothing has left, so there is nothing to wait for
		default:
			if faults++; !passes || faults == maxFaults {
				return progress, err
			}
		}
		if watch.Report != nil {
			watch.Report(progress, err)
		}
		if !sleep(ctx, watch.pause(faults, asked)) {
			return progress, nil
		}
	}
}

func (l *Labeler) watchedStep(ctx context.Context, watch Watch) (Progress, error) {
	var told bool
	defer repeat(ctx, time.Second, func() {
		if watch.Slow != nil && !told && l.Sending() == SendingSlowly {
			told = true
			watch.Slow()
		}
	})()
	return l.stepAgreed(ctx, watch.Resend)
}

// pause doubles with each fault in a row, and heeds what the service asked for. Neither takes it past maxPause.
func (w Watch) pause(faults int, asked time.Duration) time.Duration {
	doubled := min(w.Poll, maxPause) << max(0, faults-1)
	return max(w.Poll, min(max(doubled, asked), maxPause))
}

// LeftUndone says why some comments will get no label without her, if any will not.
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
