package labeler

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
)

// Progress is how the work with Claude stands, in distinct texts.
type Progress struct {
	Queued      int          `json:"queued"` // agreed to, and not yet sent
	InFlight    int          `json:"in_flight"`
	Labelled    int          `json:"labelled"`
	NeedsReview int          `json:"needs_review"`
	Uncertain   int          `json:"uncertain"`
	Failed      int          `json:"failed"` // free, and sent again only with new consent
	SpentUSD    float64      `json:"spent_usd"`
	Halt        shop.Halt    `json:"halt"`    // empty unless the queue is stuck
	Working     bool         `json:"working"` // a later Step has something to do
	Batches     []shop.Batch `json:"batches"` // newest first
}

// Progress reads what is on record. It needs no key and no network.
func (l *Labeler) Progress(ctx context.Context) (Progress, error) {
	s, err := l.db.Labels().Standing(ctx)
	if err != nil {
		return Progress{}, err
	}
	p := Progress{
		Queued: s.Queued, InFlight: s.InFlight, Labelled: s.Labelled, NeedsReview: s.NeedsReview,
		Uncertain: s.Uncertain, Failed: s.Failed, SpentUSD: s.SpentUSD,
	}
	if p.Batches, err = l.db.Attempts().All(ctx); err != nil {
		return Progress{}, err
	}
	flying := slices.ContainsFunc(p.Batches, inFlight)
	if p.Queued > 0 {
		p.Halt, err = l.halt(ctx, flying)
	}
	// InFlight was read first: if another process has collected since, the figures are due another look.
	p.Working = flying || p.InFlight > 0 || p.Queued > 0 && p.Halt == ""
	return p, err
}

// halt says why the queue cannot move. While a batch is in flight its reserve may yet make room.
func (l *Labeler) halt(ctx context.Context, flying bool) (shop.Halt, error) {
	if halt, err := l.accountHalt(ctx); err != nil || halt != "" || flying {
		return halt, err
	}
	next, waiting, err := l.nextAttempt(ctx, 1)
	if err == nil && waiting && len(next.Texts) == 0 {
		return shop.HaltOverBudget, nil
	}
	return "", err
}

// progressAfter reads the Progress even if the work before it failed or was stopped.
func (l *Labeler) progressAfter(ctx context.Context, failure error) (Progress, error) {
	progress, err := l.Progress(context.WithoutCancel(ctx))
	return progress, cmp.Or(err, failure)
}
