package labeler

import (
	"context"
	"sync"
	"time"
)

const (
	slowAfter  = 8 * time.Second
	cancelPoll = 100 * time.Millisecond
)

// Sending is how the sending of a batch is going.
type Sending string

// A batch usually leaves in a second or two.
const (
	SendingNothing Sending = "nothing"
	SendingNow     Sending = "now"
	SendingSlowly  Sending = "slowly"
)

// Sending reports on this process only. To another process, a batch that is being sent looks uncertain.
func (l *Labeler) Sending() Sending {
	switch since := l.sendingSince.Load(); {
	case since == nil:
		return SendingNothing
	case time.Since(*since) < slowAfter:
		return SendingNow
	}
	return SendingSlowly
}

// untilCancelled returns a context that also ends when she cancels the job of a batch, from any process.
func (l *Labeler) untilCancelled(ctx context.Context, id int64) (_ context.Context, release func()) {
	batchCtx, stop := context.WithCancel(ctx)
	stopLooking := repeat(batchCtx, cancelPoll, func() {
		if batch, _ := l.batch(batchCtx, id); batch.Cancelled { // a read that fails is tried again
			stop()
		}
	})
	return batchCtx, func() {
		stop()
		stopLooking()
	}
}

// repeat does some work at intervals, until ctx ends or stop is called. No work is under way once stop returns.
func repeat(ctx context.Context, every time.Duration, work func()) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var worker sync.WaitGroup
	worker.Go(func() {
		for sleep(ctx, every) {
			work()
		}
	})
	return func() {
		cancel()
		worker.Wait()
	}
}
