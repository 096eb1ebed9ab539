package labeler

import (
	"context"
	"slices"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// overrunFactor is how many times the agreed price a job may cost before she is asked again.
const overrunFactor = 1.5

// Overrun is the rest of a job that would cost far more than she agreed to.
type Overrun struct {
	Texts       int     `json:"texts"`
	AgreedUSD   float64 `json:"agreed_usd"`
	EstimateUSD float64 `json:"estimate_usd"` // by the real usage so far, and today's prices
}

// agreedRate is the pricing's rate, lowered if the estimate that she was shown for those texts was lower.
func agreedRate(p modelPricing, size store.Size, shownUSD float64) store.Rate {
	rate := p.rate()
	if cost := costAt(rate, size); shownUSD > 0 && shownUSD < cost {
		rate.TextUSD *= shownUSD / cost
		rate.ExtraCharUSD *= shownUSD / cost
	}
	return rate
}

func (p modelPricing) overruns(agreed store.Rate) bool {
	return agreed.TextUSD > 0 && p.rate().TextUSD > overrunFactor*agreed.TextUSD
}

// overrun returns the Overrun of the first job in the queue, or nil if that job keeps to its price.
func (l *Labeler) overrun(ctx context.Context) (*Overrun, error) {
	head, pricing, err := l.queueHead(ctx, 1)
	if err != nil || !pricing.overruns(head.Agreed) {
		return nil, err
	}
	rest, err := l.db.Consents().Waiting(ctx, head.Job)
	return &Overrun{Texts: rest.Texts, AgreedUSD: costAt(head.Agreed, rest), EstimateUSD: costAt(pricing.rate(), rest)}, err
}

// AcceptOverrun is her agreement to the estimate that an Overrun showed her. The budget still limits each batch.
func (l *Labeler) AcceptOverrun(ctx context.Context, shownUSD float64) error {
	if !isPositive(shownUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	head, pricing, err := l.queueHead(ctx, 1)
	if err != nil || !pricing.overruns(head.Agreed) {
		return err
	}
	rest, err := l.db.Consents().Waiting(ctx, head.Job)
	if err != nil {
		return err
	}
	return l.db.Consents().Reprice(ctx, head.Job, agreedRate(pricing, rest, shownUSD))
}

// sendableCount is how many of the queued texts may be sent at the price that she agreed to.
// A model that always thinks can cost many times what is assumed, so until it has answered, its job sends
// one small batch and waits for that.
func (l *Labeler) sendableCount(ctx context.Context, head store.QueueHead, p modelPricing) (int, error) {
	switch {
	case p.overruns(head.Agreed):
		return 0, nil
	case p.basis != Assumed || !claude.AlwaysThinks(p.ID):
		return len(head.Texts), nil
	}
	batches, err := l.db.Batches().All(ctx)
	batches = slices.DeleteFunc(batches, func(b shop.Batch) bool { return b.Job != head.Job })
	switch {
	case len(batches) == 0:
		return min(trialSize, len(head.Texts)), err
	case len(batches) == 1 && inFlight(batches[0]):
		return 0, err
	}
	return len(head.Texts), err
}
