package labeler

import (
	"cmp"
	"context"
)

// Step does what can be done without waiting: it collects what has ended, looks for uncertain batches, and sends
// what she has agreed to. With nothing to do it needs no key or network. Its Progress holds even beside an error.
func (l *Labeler) Step(ctx context.Context) (Progress, error) {
	return l.progressAfter(ctx, l.inTurn(ctx, func(t turn) error {
		return cmp.Or(t.collectAll(ctx), t.queueNew(ctx), t.sendAll(ctx)) // a failure of one does not hold up the next
	}))
}

// Collect is the part of a Step that sends nothing.
func (l *Labeler) Collect(ctx context.Context) (Progress, error) {
	return l.progressAfter(ctx, l.inTurn(ctx, func(t turn) error { return t.collectAll(ctx) }))
}

// stepAgreed is a Step that leaves her standing consent aside, and queues again the batches that she named.
func (l *Labeler) stepAgreed(ctx context.Context, resend []int64) (Progress, error) {
	return l.progressAfter(ctx, l.inTurn(ctx, func(t turn) error {
		if len(resend) > 0 {
			if err := t.setClock(); err != nil {
				return err
			}
		}
		failure := t.collectAll(ctx)
		if failure == nil { // every doubtful batch has just been looked for once more
			failure = t.queueAgain(ctx, resend)
		}
		return cmp.Or(failure, t.sendAll(ctx))
	}))
}
