package api

import (
	"context"
	"slices"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

// purse holds the sample and her own data to one monthly budget. Both are paid with her money, but a
// labeler counts only the batches of its own folder.
type purse struct {
	folders *folders
}

// budget is hers, less what every folder has spent or reserved.
func (p purse) budget(ctx context.Context) (labeler.Budget, error) {
	var whole labeler.Budget
	for _, open := range p.folders.all() {
		part, err := open.labelling.Budget(ctx)
		if err != nil {
			return whole, err
		}
		if open == p.folders.own {
			whole.Limits, whole.Month = part.Limits, part.Month
		}
		whole.SpentUSD += part.SpentUSD
		whole.ReservedUSD += part.ReservedUSD
	}
	whole.LeftUSD = max(0, whole.MonthlyUSD-whole.SpentUSD-whole.ReservedUSD)
	return whole, nil
}

// fund gives the sample her prices, and as its budget what her own data leaves. It never has standing consent.
func (p purse) fund(ctx context.Context, open *folder) error {
	if open == p.folders.own {
		return nil
	}
	own, sample := &p.folders.own.labelling, &open.labelling
	budget, err := own.Budget(ctx)
	if err != nil {
		return err
	}
	if err := sample.SetLimits(ctx, labeler.Limits{MonthlyUSD: budget.LeftUSD}); err != nil {
		return err
	}
	hers, err := own.Prices(ctx)
	if err != nil {
		return err
	}
	its, err := sample.Prices(ctx)
	if err != nil || hers.PesosPerUSD == its.PesosPerUSD && slices.Equal(hers.Models, its.Models) {
		return err
	}
	return sample.SetPrices(ctx, hers)
}

func (p purse) estimate(ctx context.Context, open *folder, scope labeler.Scope) (labeler.Estimate, error) {
	if err := p.fund(ctx, open); err != nil {
		return labeler.Estimate{}, err
	}
	estimate, err := open.labelling.Estimate(ctx, scope, labeler.Tokens{})
	if err != nil {
		return estimate, err
	}
	estimate.Budget, err = p.budget(ctx)
	for i, quote := range estimate.Models {
		estimate.Models[i].Fits = quote.BatchUSD <= estimate.Budget.LeftUSD
	}
	return estimate, err
}

func (p purse) consent(ctx context.Context, open *folder, job labeler.Job) error {
	estimate, err := p.estimate(ctx, open, job.Scope)
	if err != nil {
		return err
	}
	for i, quote := range estimate.Models {
		if chosen := quote.ID == job.Model || job.Model == "" && i == 0; chosen && !quote.Fits {
			return shop.Fail(shop.OverBudget, "claude.over_budget", shop.Facts{"Estimate": quote.BatchUSD, "Left": estimate.Budget.LeftUSD})
		}
	}
	return open.labelling.Consent(ctx, job)
}

// step collects and sends. A failure on the way to Claude is kept for the screens, and tried again later.
func (p purse) step(ctx context.Context, open *folder) {
	work := &open.labelling
	work.turn.Lock()
	defer work.turn.Unlock()
	err := p.fund(ctx, open)
	if err == nil {
		_, err = work.Step(ctx)
	}
	if shop.CodeOf(err) == shop.Busy {
		err = nil // another process is doing the same work
	}
	if ctx.Err() == nil {
		work.failure.Store(&err)
	}
}
