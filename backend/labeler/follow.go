package labeler

import (
	"cmp"
	"context"
	"slices"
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
}

// Follow moves along what she has agreed to, leaving her standing consent aside. With a Poll it goes on until
// nothing more can be done, and then fails if anything is left undone. Ending ctx is a pause, not a failure.
func (l *Labeler) Follow(ctx context.Context, watch Watch) (Progress, error) {
	for faults := 0; ; {
		progress, err := l.advance(ctx, watch.Resend)
		passes, asked := claude.Passes(err)
		switch {
		case ctx.Err() != nil:
			return progress, nil
		case watch.Poll == 0 && err == nil && progress.Halt != "":
			return progress, progress.Halt.Failure()
		case watch.Poll == 0:
			return progress, err
		case err == nil && !progress.Working:
			return progress, progress.leftUndone()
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
		growing := min(watch.Poll, maxPause) << max(0, faults-1)
		if !sleep(ctx, max(watch.Poll, min(max(growing, asked), maxPause))) {
			return progress, nil
		}
	}
}

func (l *Labeler) advance(ctx context.Context, resend []int64) (Progress, error) {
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

func (t turn) queueAgain(ctx context.Context, ids []int64) error {
	batches, err := t.db.Attempts().All(ctx)
	for _, batch := range batches {
		if batch.AwaitsOwner() && slices.Contains(ids, batch.ID) {
			err = cmp.Or(err, t.db.Consents().GrantAgain(ctx, batch))
		}
	}
	return err
}

// Doubt is the batches that may have been paid for and gave no answers.
type Doubt struct {
	Batches  []int64
	Texts    int
	Lost     bool    // some of them ran, and their answers have vanished
	TwiceUSD float64 // the most that sending them again could cost twice
}

// Doubt sums up what only her consent can send again.
func (p Progress) Doubt() Doubt {
	doubt := Doubt{Texts: p.Uncertain}
	for _, batch := range p.Batches {
		if batch.AwaitsOwner() || batch.State == shop.BatchUncertain {
			doubt.Batches = append(doubt.Batches, batch.ID)
			doubt.Lost = doubt.Lost || batch.State == shop.BatchLost
			doubt.TwiceUSD += batch.CeilingUSD
		}
	}
	return doubt
}

// Failure tells her of the doubt, and of her choice.
func (d Doubt) Failure() *shop.Error {
	facts := shop.Facts{"Count": d.Texts, "Twice": d.TwiceUSD}
	if d.Lost {
		return shop.Fail(shop.UncertainBatch, "claude.lost", facts)
	}
	return shop.Fail(shop.UncertainBatch, "claude.doubtful", facts)
}

func (p Progress) leftUndone() error {
	switch {
	case p.Halt != "":
		return p.Halt.Failure()
	case p.Uncertain > 0:
		return p.Doubt().Failure()
	case p.Failed > 0:
		return shop.Fail(shop.ServiceFailed, "claude.unanswered", shop.Facts{"Count": p.Failed})
	}
	return nil
}
