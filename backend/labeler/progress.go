package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

// Progress is the state of the work with Claude. Counts are of distinct texts.
type Progress struct {
	Queued      int          `json:"queued"` // agreed to, and not yet sent
	InFlight    int          `json:"in_flight"`
	Labelled    int          `json:"labelled"`
	NeedsReview int          `json:"needs_review"`
	Uncertain   int          `json:"uncertain"`
	Failed      int          `json:"failed"` // free, and sent again only with new consent
	SpentUSD    float64      `json:"spent_usd"`
	AgreedUSD   float64      `json:"agreed_usd"` // the price that she agreed to, of the texts in SpentUSD
	Overrun     *Overrun     `json:"overrun"`    // with the halt over_estimate
	Halt        shop.Halt    `json:"halt"`       // empty unless the queue is stuck
	Working     bool         `json:"working"`    // a later Step has something to do
	Batches     []shop.Batch `json:"batches"`    // newest first, without the probes

	failureReason string // of the Failed
}

// Progress reads what is on record. It needs no key and no network.
func (l *Labeler) Progress(ctx context.Context) (Progress, error) {
	counts, err := l.db.Labels().Counts(ctx)
	if err != nil {
		return Progress{}, err
	}
	p := Progress{
		Queued: counts.Queued, InFlight: counts.InFlight, Labelled: counts.Labelled, NeedsReview: counts.NeedsReview,
		Uncertain: counts.Uncertain, Failed: counts.Failed, SpentUSD: counts.SpentUSD,
	}
	p.Batches, err = l.db.Batches().All(ctx)
	if err != nil {
		return Progress{}, err
	}
	for _, batch := range p.Batches {
		p.AgreedUSD += agreedForSpent(batch)
	}
	p.Batches = slices.DeleteFunc(p.Batches, func(b shop.Batch) bool { return b.Probe })
	anyInFlight := slices.ContainsFunc(p.Batches, inFlight)
	if p.Failed > 0 {
		p.failureReason, err = l.db.Batches().FailureReason(ctx)
		if err != nil {
			return Progress{}, err
		}
	}
	if p.Queued > 0 {
		p.Halt, p.Overrun, err = l.halt(ctx, anyInFlight)
	}
	// InFlight was read first: if another process has collected since, one more step is needed to refresh the figures.
	p.Working = anyInFlight || p.InFlight > 0 || p.Queued > 0 && p.Halt == ""
	return p, err
}

// agreedForSpent leaves out the requests that were free, which would count twice once they are sent again.
func agreedForSpent(batch shop.Batch) float64 {
	if batch.State == shop.BatchLost {
		return batch.EstimateUSD
	}
	return batch.EstimateUSD * float64(batch.Labelled+batch.Unusable) / float64(batch.Requests)
}

// halt says why the queue cannot move. While a batch is in flight its reserve may yet make room in the budget.
func (l *Labeler) halt(ctx context.Context, anyInFlight bool) (shop.Halt, *Overrun, error) {
	if halt, err := l.accountHalt(ctx); err != nil || halt != "" {
		return halt, nil, err
	}
	switch overrun, err := l.overrun(ctx); {
	case err != nil:
		return "", nil, err
	case overrun != nil:
		return shop.HaltOverEstimate, overrun, nil
	case anyInFlight:
		return "", nil, nil
	}
	next, waiting, err := l.nextBatch(ctx, 1)
	if err == nil && waiting && len(next.Texts) == 0 {
		return shop.HaltOverBudget, nil, nil
	}
	return "", nil, err
}

// WhyHalted is the Halt as an error, with the figures of an Overrun.
func (p Progress) WhyHalted() *shop.Error {
	failure := p.Halt.Failure()
	if p.Overrun != nil {
		failure.Facts = shop.Facts{"Estimate": p.Overrun.EstimateUSD, "Agreed": p.Overrun.AgreedUSD}
	}
	return failure
}

// WhyFailed tells her of the Failed texts, with the cause that the service gave.
func (p Progress) WhyFailed() *shop.Error { return claude.Unanswered(p.Failed, p.failureReason) }

// progressAfter reads the Progress even if the work before it failed or was stopped.
func (l *Labeler) progressAfter(ctx context.Context, failure error) (Progress, error) {
	progress, err := l.Progress(context.WithoutCancel(ctx))
	return progress, cmp.Or(err, failure)
}
