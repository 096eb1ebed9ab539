package labeler

import (
	"context"
	"slices"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const (
	overrunFactor = 1.5 // how many times the agreed price a job may come to before she is asked again
	pilotSize     = 100
)

// Overrun is the rest of a job that would cost far more than she agreed to.
type Overrun struct {
	Texts       int     `json:"texts"`
	AgreedUSD   float64 `json:"agreed_usd"`
	EstimateUSD float64 `json:"estimate_usd"` // by the real usage so far, and today's prices
}

// agreedRate is the tariff's rate, lowered if the estimate that she was shown for those texts was lower.
func agreedRate(t tariff, size store.Size, shownUSD float64) store.Rate {
	rate := t.rate()
	if cost := rate.Of(size); shownUSD > 0 && shownUSD < cost {
		rate.TextUSD *= shownUSD / cost
		rate.SurplusUSD *= shownUSD / cost
	}
	return rate
}

func (t tariff) overruns(agreed store.Rate) bool {
	return agreed.TextUSD > 0 && t.rate().TextUSD > overrunFactor*agreed.TextUSD
}

// overrun returns that of the job at the head of the queue, or nil if it keeps to its price.
func (l *Labeler) overrun(ctx context.Context) (*Overrun, error) {
	head, tariff, err := l.nextWave(ctx, 1)
	if err != nil || !tariff.overruns(head.Agreed) {
		return nil, err
	}
	rest, err := l.db.Consents().Waiting(ctx, head.Job)
	return &Overrun{Texts: rest.Texts, AgreedUSD: head.Agreed.Of(rest), EstimateUSD: tariff.rate().Of(rest)}, err
}

// AcceptOverrun is her agreement to the estimate that an Overrun showed her. The budget still binds each wave.
func (l *Labeler) AcceptOverrun(ctx context.Context, shownUSD float64) error {
	if !isPositive(shownUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	head, tariff, err := l.nextWave(ctx, 1)
	if err != nil || !tariff.overruns(head.Agreed) {
		return err
	}
	rest, err := l.db.Consents().Waiting(ctx, head.Job)
	if err != nil {
		return err
	}
	return l.db.Consents().Reprice(ctx, head.Job, agreedRate(tariff, rest, shownUSD))
}

// allowance is how many texts of a wave may leave at the price that she agreed to. A model that always thinks can
// cost many times what is assumed, so until it has answered, its job sends one small batch and waits for that.
func (l *Labeler) allowance(ctx context.Context, wave store.Wave, t tariff) (int, error) {
	switch {
	case t.overruns(wave.Agreed):
		return 0, nil
	case t.basis != Assumed || !claude.AlwaysThinks(t.ID):
		return len(wave.Texts), nil
	}
	batches, err := l.db.Batches().All(ctx)
	batches = slices.DeleteFunc(batches, func(b shop.Batch) bool { return b.Job != wave.Job })
	switch {
	case len(batches) == 0:
		return min(pilotSize, len(wave.Texts)), err
	case len(batches) == 1 && inFlight(batches[0]):
		return 0, err
	}
	return len(wave.Texts), err
}
