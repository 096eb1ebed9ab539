package api

import (
	"context"

	"tanda/backend/labeler"
)

// spendingRoutes work on the owner's own folder even in the sample, whose requests are paid with the same money.
type spendingRoutes struct {
	folders *folders
}

func (s spendingRoutes) register(r routes) {
	handle(r, "budget/get", inOwn(s.folders, s.budget))
	handle(r, "budget/set", inOwn(s.folders, s.setBudget))
	handle(r, "prices/get", inOwn(s.folders, s.prices))
	handle(r, "prices/set", inOwn(s.folders, s.setPrices))
}

func (spendingRoutes) budget(ctx context.Context, own *folder, _ None) (labeler.Budget, error) {
	return own.labelling.Budget(ctx)
}

func (s spendingRoutes) setBudget(ctx context.Context, own *folder, limits labeler.Limits) (labeler.Budget, error) {
	if err := own.labelling.SetLimits(ctx, limits); err != nil {
		return labeler.Budget{}, err
	}
	if err := s.folders.retryLabelling(ctx); err != nil {
		return labeler.Budget{}, err
	}
	return s.budget(ctx, own, None{})
}

func (spendingRoutes) prices(ctx context.Context, own *folder, _ None) (labeler.Prices, error) {
	return own.labelling.Prices(ctx)
}

func (spendingRoutes) setPrices(ctx context.Context, own *folder, prices labeler.Prices) (labeler.Prices, error) {
	if err := own.labelling.SetPrices(ctx, prices); err != nil {
		return labeler.Prices{}, err
	}
	return own.labelling.Prices(ctx)
}
