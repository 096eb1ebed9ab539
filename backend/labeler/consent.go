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

	// ShownUSD is the estimate that she saw, if any. Should the price have risen since, this is still what she agreed to.
	ShownUSD float64 `json:"shown_usd"`
}

// Consent stores her agreement to a job, in place of any that has yet to leave. Step does the sending.
func (l *Labeler) Consent(ctx context.Context, job Job) error {
	if !isAmount(job.MaxUSD.V) || !isAmount(job.ShownUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	pick, err := job.Scope.pick()
	if err != nil {
		return err
	}
	return l.consent(ctx, pick, job)
}

func (l *Labeler) consent(ctx context.Context, pick store.Pick, job Job) error {
	tariff, err := l.tariffOf(ctx, job.Model)
	if err != nil {
		return err
	}
	bulk, err := l.db.Labels().Measure(ctx, pick)
	if err != nil || bulk.Texts == 0 {
		return err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return err
	}
	cost := tariff.quote(bulk.Size).BatchUSD
	// A job between two waves has the budget reserved by its own first wave, which is no reason to refuse it.
	underWay := bulk.Consented == bulk.Texts && cost <= budget.LeftUSD+budget.ReservedUSD
	switch {
	case job.MaxUSD.Valid && cost > job.MaxUSD.V:
		return shop.Fail(shop.OverBudget, "claude.over_max", shop.Facts{"Estimate": cost, "Max": job.MaxUSD.V})
	case cost > budget.LeftUSD && !underWay:
		return shop.Fail(shop.OverBudget, "claude.over_budget", shop.Facts{"Estimate": cost, "Left": budget.LeftUSD})
	case l.key() == "":
		return shop.Fail(shop.NoKey, "claude.no_key", nil)
	}
	pick.Through = bulk.Through
	return l.db.Consents().Grant(ctx, tariff.ID, agreedRate(tariff, bulk.Size, job.ShownUSD), pick)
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
	return l.consent(ctx, store.Pick{NeverSent: true}, Job{})
}

// Continue lets a halted queue move again, once she has topped up her account.
func (l *Labeler) Continue(ctx context.Context) error {
	return l.db.Consents().LiftHalt(ctx)
}

// Cancel withdraws every consent, the standing one too, and stops our batches, also one that is being sent. What they
// have answered is still collected. If the service cannot be reached, a later Step tells it.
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
