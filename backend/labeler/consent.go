package labeler

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Job is what the owner agrees to.
type Job struct {
	Scope  Scope               `json:"scope"`   // that of the Estimate that she saw
	Model  string              `json:"model"`   // empty for the default
	MaxUSD shop.Maybe[float64] `json:"max_usd"` // refuses the job if its estimate is higher
}

// Consent stores her agreement to a job, in place of any that has yet to leave. Step does the sending.
func (l *Labeler) Consent(ctx context.Context, job Job) error {
	if !isAmount(job.MaxUSD.V) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	pick, err := job.Scope.pick()
	if err != nil {
		return err
	}
	return l.consent(ctx, pick, job.Model, job.MaxUSD)
}

func (l *Labeler) consent(ctx context.Context, pick store.Pick, model string, maxUSD shop.Maybe[float64]) error {
	tariff, err := l.tariffOf(ctx, model)
	if err != nil {
		return err
	}
	bulk, err := l.db.Labels().Measure(ctx, pick)
	if err != nil || len(bulk.Texts) == 0 {
		return err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return err
	}
	cost := tariff.quote(len(bulk.Texts), bulk.Surplus).BatchUSD
	// A job between two waves has the budget reserved by its own first wave, which is no reason to refuse it.
	underWay := bulk.Consented == len(bulk.Texts) && cost <= budget.LeftUSD+budget.ReservedUSD
	switch {
	case maxUSD.Valid && cost > maxUSD.V:
		return shop.Fail(shop.OverBudget, "claude.over_max", shop.Facts{"Estimate": cost, "Max": maxUSD.V})
	case cost > budget.LeftUSD && !underWay:
		return shop.Fail(shop.OverBudget, "claude.over_budget", shop.Facts{"Estimate": cost, "Left": budget.LeftUSD})
	case l.key() == "":
		return shop.Fail(shop.NoKey, "claude.no_key", nil)
	}
	pick.Through = bulk.Through
	return l.db.Consents().Grant(ctx, tariff.ID, pick)
}

// queueNew acts on her standing consent, which covers only comments that have never left.
func (l *Labeler) queueNew(ctx context.Context) error {
	hers, err := limits.Get(ctx, l.db)
	if err != nil || !hers.AutoSend {
		return err
	}
	head, err := l.db.Consents().Next(ctx, 1)
	if err != nil || len(head.Texts) > 0 {
		return err
	}
	return l.consent(ctx, store.Pick{NeverSent: true}, "", shop.Maybe[float64]{})
}

// Continue lets a halted queue move again, once she has topped up her account.
func (l *Labeler) Continue(ctx context.Context) error {
	return l.db.Consents().LiftHalt(ctx)
}

// Cancel withdraws every consent, the standing one too, and stops our running batches. What they have answered
// is still collected. If the service cannot be reached, a later Step tells it.
func (l *Labeler) Cancel(ctx context.Context) (Progress, error) {
	hers, err := limits.Get(ctx, l.db)
	if err == nil && hers.AutoSend {
		hers.AutoSend = false
		err = limits.Set(ctx, l.db, hers)
	}
	if err == nil {
		err = l.db.Consents().Withdraw(ctx)
	}
	if err == nil {
		err = l.inNextTurn(ctx, func(t turn) error { return t.collectAll(ctx) })
	}
	return l.progressAfter(ctx, err)
}
