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

	// ShownUSD is the estimate that she saw, if any. It is recorded as the agreed price, even if the price has risen since.
	ShownUSD float64 `json:"shown_usd"`
}

// Consent stores her agreement to a job, and replaces whatever was still queued. Step does the sending.
func (l *Labeler) Consent(ctx context.Context, job Job) error {
	if !isAmount(job.MaxUSD.V) || !isAmount(job.ShownUSD) {
		return shop.Fail(shop.Usage, "claude.bad_amount", nil)
	}
	query, err := job.Scope.query()
	if err != nil {
		return err
	}
	return l.consent(ctx, query, job)
}

func (l *Labeler) consent(ctx context.Context, query store.TextQuery, job Job) error {
	pricing, err := l.pricingOf(ctx, job.Model)
	if err != nil {
		return err
	}
	workload, err := l.db.Labels().Measure(ctx, query)
	if err != nil || workload.Texts == 0 {
		return err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return err
	}
	cost := pricing.estimate(workload.Size).BatchUSD
	// A job that is agreed to again must not be refused because its own batches have reserved the budget.
	underWay := workload.Consented == workload.Texts && cost <= budget.LeftUSD+budget.ReservedUSD
	switch {
	case job.MaxUSD.Valid && cost > job.MaxUSD.V:
		return shop.Fail(shop.OverBudget, "claude.over_max", shop.Facts{"Estimate": cost, "Max": job.MaxUSD.V})
	case cost > budget.LeftUSD && !underWay:
		return shop.Fail(shop.OverBudget, "claude.over_budget", shop.Facts{"Estimate": cost, "Left": budget.LeftUSD})
	case l.key() == "":
		return shop.Fail(shop.NoKey, "claude.no_key", nil)
	}
	query.Through = workload.Through
	return l.db.Consents().Grant(ctx, pricing.ID, agreedRate(pricing, workload.Size, job.ShownUSD), query)
}

// queueNew queues the comments that were never sent, if she has turned on AutoSend.
func (l *Labeler) queueNew(ctx context.Context) error {
	limits, err := limitsSetting.Get(ctx, l.db)
	if err != nil || !limits.AutoSend {
		return err
	}
	head, err := l.db.Consents().Next(ctx, 1)
	if err != nil || len(head.Texts) > 0 {
		return err
	}
	return l.consent(ctx, store.TextQuery{NeverSent: true}, Job{})
}

// Continue lets a halted queue move again, once she has topped up her account.
func (l *Labeler) Continue(ctx context.Context) error {
	return l.db.Consents().LiftHalt(ctx)
}

// Cancel empties the queue, turns off AutoSend and stops our batches, including one that is being sent. What they
// have answered is still collected. If the service cannot be reached, a later Step tells it.
func (l *Labeler) Cancel(ctx context.Context) (Progress, error) {
	limits, err := limitsSetting.Get(ctx, l.db)
	if err == nil && limits.AutoSend {
		limits.AutoSend = false
		err = limitsSetting.Set(ctx, l.db, limits)
	}
	if err == nil {
		err = l.db.Consents().Withdraw(ctx)
	}
	if err == nil {
		err = l.waitForSession(ctx, func(s session) error { return s.collectAll(ctx) })
	}
	return l.progressAfter(ctx, err)
}
