package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
)

// UnconfirmedBatches is the batches that may have been paid for and gave no answers.
type UnconfirmedBatches struct {
	Batches  []int64
	Texts    int
	Lost     bool    // some of them ran, and their answers have vanished
	TwiceUSD float64 // the most that sending them again could cost twice
}

// UnconfirmedBatches sums up what only her consent can send again.
func (p Progress) UnconfirmedBatches() UnconfirmedBatches {
	doubt := UnconfirmedBatches{Texts: p.Uncertain}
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
func (d UnconfirmedBatches) Failure() *shop.Error {
	facts := shop.Facts{"Count": d.Texts, "Twice": d.TwiceUSD}
	if d.Lost {
		return shop.Fail(shop.UncertainBatch, "claude.lost", facts)
	}
	return shop.Fail(shop.UncertainBatch, "claude.doubtful", facts)
}

// Resend is her consent to pay again for a batch that awaits her. It looks for the batch once more, and
// queues the texts only if no batch can be it.
func (l *Labeler) Resend(ctx context.Context, id int64) error {
	return l.inNextTurn(ctx, func(t turn) error {
		batch, err := l.batch(ctx, id)
		if err != nil {
			return err
		}
		if batch.State == shop.BatchDoubtful {
			if err := t.setClock(); err != nil {
				return err
			}
		}
		if t.isSought(batch) {
			if err := t.seek(ctx, batch); err != nil {
				return err
			}
			if batch, err = l.batch(ctx, id); err != nil {
				return err
			}
		}
		switch {
		case batch.AwaitsOwner():
			return l.db.Consents().GrantAgain(ctx, batch)
		case batch.State == shop.BatchUncertain:
			return shop.Fail(shop.UncertainBatch, "claude.still_looking", nil)
		}
		return nil // found, or already sent again
	})
}

func (l *Labeler) batch(ctx context.Context, id int64) (shop.Batch, error) {
	batches, err := l.db.Batches().All(ctx)
	if err != nil {
		return shop.Batch{}, err
	}
	i := slices.IndexFunc(batches, func(b shop.Batch) bool { return b.ID == id })
	if i < 0 {
		return shop.Batch{}, shop.Fail(shop.NotFound, "claude.no_such_batch", nil)
	}
	return batches[i], nil
}

// queueAgain queues those of the named batches that await her.
func (t turn) queueAgain(ctx context.Context, ids []int64) error {
	batches, err := t.db.Batches().All(ctx)
	for _, batch := range batches {
		if batch.AwaitsOwner() && slices.Contains(ids, batch.ID) {
			err = cmp.Or(err, t.db.Consents().GrantAgain(ctx, batch))
		}
	}
	return err
}

// setClock asks the service for the time. It comes before resending, since by a clock
// that is ahead a doubtful batch would seem too old to be looked for once more.
func (t turn) setClock() error {
	_, err := t.connect()
	return err
}
