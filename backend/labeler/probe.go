package labeler

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// probeText is the invented comment of every probe.
const probeText = "El pan estaba muy rico, pero el pedido llegó tarde."

var probeSize = store.Size{Texts: 1, Chars: utf8.RuneCountInString(probeText)}

// Probe is what is known of the latest test of a model, in the workspace of the key in use.
type Probe struct {
	Batch  shop.Batch  // zero if none was sent
	Answer shop.Answer // once the batch is collected
	Offer  *ProbeOffer // nil while the batch is in flight
}

// ProbeOffer is the price of a new probe. Passing it to SendProbe is her consent.
type ProbeOffer struct {
	Model       string  `json:"model"`
	Name        string  `json:"name"`
	Text        string  `json:"text"`
	EstimateUSD float64 `json:"estimate_usd"`
	CeilingUSD  float64 `json:"ceiling_usd"`
	Again       bool    `json:"again"`   // the last probe was paid for, or may have been
	Follows     string  `json:"follows"` // the last probe as she saw it, so that an offer serves only once
}

// Probe collects a model's latest probe if it has ended, and prices another. It is free. An empty model is the default.
func (l *Labeler) Probe(ctx context.Context, model string) (probe Probe, err error) {
	err = l.waitForSession(ctx, func(s session) error {
		pricing, err := s.pricingOf(ctx, model)
		if err == nil {
			probe, err = s.probe(ctx, pricing)
		}
		return err
	})
	return probe, err
}

// SendProbe sends the probe that she agreed to. It does nothing if another has been sent or found since the offer.
func (l *Labeler) SendProbe(ctx context.Context, agreed ProbeOffer) error {
	return l.waitForSession(ctx, func(s session) error {
		pricing, err := s.pricingOf(ctx, agreed.Model)
		if err != nil {
			return err
		}
		last, err := s.probe(ctx, pricing)
		if err != nil || last.Offer == nil || last.Offer.Follows != agreed.Follows {
			return err
		}
		budget, err := s.Budget(ctx)
		switch ceiling := last.Offer.CeilingUSD; {
		case err != nil:
			return err
		case ceiling > agreed.CeilingUSD:
			return priceChanged()
		case ceiling > budget.LeftUSD:
			return shop.Fail(shop.OverBudget, "probe.over_budget", shop.Facts{"Ceiling": ceiling, "Left": budget.LeftUSD})
		}
		return s.sendProbe(ctx, store.NewBatch{
			QueueHead:   store.QueueHead{Model: pricing.ID, Texts: []store.QueuedText{{Body: probeText, Size: probeSize}}},
			EstimateUSD: last.Offer.EstimateUSD, CeilingUSD: last.Offer.CeilingUSD,
			InputPrice: pricing.InputUSD * batchShare, OutputPrice: pricing.OutputUSD * batchShare,
		})
	})
}

func priceChanged() error { return shop.Fail(shop.ConsentNeeded, "probe.price_changed", nil) }

// sendProbe is send for a probe. A lost reply is no failure here: the record shows it, and the batch is looked for.
func (s session) sendProbe(ctx context.Context, batch store.NewBatch) error {
	client, err := s.connect()
	if err != nil {
		return err
	}
	submission, err := s.prepare(ctx, client, &batch, store.ProbePrefix+rand.Text())
	if err != nil {
		return err
	}
	id, err := s.db.Batches().BeginProbe(ctx, batch)
	if errors.Is(err, store.ErrStale) { // she changed her topics just now
		return priceChanged()
	}
	if err != nil {
		return err
	}
	switch remoteID, refused, err := client.Submit(ctx, submission); {
	case err == nil:
		return s.db.Batches().Confirm(ctx, id, remoteID)
	case refused:
		return cmp.Or(s.db.Batches().Discard(ctx, id, ""), err)
	}
	return nil
}

func (s session) probe(ctx context.Context, pricing modelPricing) (probe Probe, err error) {
	client, err := s.connect()
	if err != nil {
		return probe, err
	}
	probe.Batch, err = s.latestProbe(ctx, client, pricing.ID)
	if err == nil && probe.Batch.State == shop.BatchCollected {
		probe.Answer, err = s.db.Batches().ProbeAnswer(ctx, probe.Batch.ID)
	}
	if err != nil || inFlight(probe.Batch) {
		return probe, err
	}
	cost := pricing.estimate(probeSize)
	probe.Offer = &ProbeOffer{
		Model: cost.ID, Name: cost.Name, Text: probeText, EstimateUSD: cost.BatchUSD, CeilingUSD: cost.CeilingUSD,
		Again: probe.Batch.Requests > probe.Batch.Unbilled, Follows: fmt.Sprintf("%d/%s", probe.Batch.ID, probe.Batch.State),
	}
	return probe, nil
}

// latestProbe brings the record up to date before it returns it. A probe of another workspace says nothing of this key.
func (s session) latestProbe(ctx context.Context, client *claude.Client, model string) (shop.Batch, error) {
	batches, err := s.db.Batches().All(ctx)
	i := slices.IndexFunc(batches, func(b shop.Batch) bool { return b.Probe && b.Model == model && canSee(client, b) })
	if i < 0 {
		return shop.Batch{}, err
	}
	if err := s.update(ctx, batches[i]); err != nil {
		return shop.Batch{}, err
	}
	return s.batch(ctx, batches[i].ID)
}
