package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
)

// Resend is her consent to pay again for a batch that awaits her. It looks for the batch once more, and
// queues the texts only if the service has no batch that could be this one.
func (l *Labeler) Resend(ctx context.Context, id int64) error {
	return l.waitForSession(ctx, func(s session) error {
		batch, err := l.batch(ctx, id)
		if err != nil {
			return err
		}
		if batch.State == shop.BatchDoubtful {
			if err := s.syncClock(); err != nil {
				return err
			}
		}
		if s.isSearchable(batch) {
			if err := s.recoverBatch(ctx, batch); err != nil {
				return err
			}
			batch, err = l.batch(ctx, id)
			if err != nil {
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

// queueResends queues those of the named batches that await her.
func (s session) queueResends(ctx context.Context, ids []int64) error {
	batches, err := s.db.Batches().All(ctx)
	for _, batch := range batches {
		if batch.AwaitsOwner() && slices.Contains(ids, batch.ID) {
			err = cmp.Or(err, s.db.Consents().GrantAgain(ctx, batch))
		}
	}
	return err
}

// syncClock asks the service for the time. If this computer's clock were ahead, a doubtful batch
// would seem too old to look for, and would be sent again without a last search.
func (s session) syncClock() error {
	_, err := s.connect()
	return err
}
