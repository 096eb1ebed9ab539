package labeler

import (
	"cmp"
	"context"
)

// Step does what can be done without waiting: it collects what has ended, looks for uncertain batches, and sends
// what she has agreed to. With nothing to do it needs no key or network. Its Progress is valid even with an error.
func (l *Labeler) Step(ctx context.Context) (Progress, error) {
	return l.progressAfter(ctx, l.withSession(ctx, func(s session) error {
		return cmp.Or(s.collectAll(ctx), s.queueNew(ctx), s.sendAll(ctx)) // a failure of one does not hold up the next
	}))
}

// Collect is the part of a Step that sends nothing.
func (l *Labeler) Collect(ctx context.Context) (Progress, error) {
	return l.progressAfter(ctx, l.withSession(ctx, func(s session) error { return s.collectAll(ctx) }))
}

// stepAgreed is a Step that ignores AutoSend, and queues again the batches that she named.
func (l *Labeler) stepAgreed(ctx context.Context, resend []int64) (Progress, error) {
	return l.progressAfter(ctx, l.withSession(ctx, func(s session) error {
		if len(resend) > 0 {
			if err := s.syncClock(); err != nil {
				return err
			}
		}
		failure := s.collectAll(ctx)
		if failure == nil { // every doubtful batch has just been looked for once more
			failure = s.queueResends(ctx, resend)
		}
		return cmp.Or(failure, s.sendAll(ctx))
	}))
}
