package labeler

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// trialSize is how many texts it takes to measure the real usage of a model.
const trialSize = 100

// Scope selects among the texts that are not paid for, not in flight and not labelled by her. The zero value selects all.
type Scope struct {
	Limit   int   `json:"limit"`   // at most this many, spread evenly over the history
	Through int64 `json:"through"` // none imported after this text
	Relabel bool  `json:"relabel"` // also those labelled under earlier topics, or before mentions
}

func (s Scope) query() (store.TextQuery, error) {
	if s.Limit < 0 {
		return store.TextQuery{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	return store.TextQuery{Limit: s.Limit, Through: s.Through, Relabel: s.Relabel}, nil
}

// workload measures the texts of a scope for display, so it may use a cached result. Consent does not.
func (l *Labeler) workload(ctx context.Context, scope Scope) (store.Workload, error) {
	query, err := scope.query()
	if err != nil {
		return store.Workload{}, err
	}
	return l.db.Labels().MeasureCached(ctx, query)
}

// Estimate is what labelling would cost.
type Estimate struct {
	Scope          Scope          `json:"scope"` // with Through set: consent to it covers these texts alone
	Comments       int            `json:"comments"`
	Requests       int            `json:"requests"`
	Outdated       int            `json:"outdated"`        // of the requests, those that replace an earlier label
	BeforeMentions int            `json:"before_mentions"` // of the outdated, those for which Claude was asked no mentions
	Models         []CostEstimate `json:"models"`          // the default first
	Budget         Budget         `json:"budget"`
	PricesAsOf     string         `json:"prices_as_of"`
	PesosPerUSD    float64        `json:"pesos_per_usd"`
}

// Estimate prices a scope with every model. It needs no key and no network.
func (l *Labeler) Estimate(ctx context.Context, scope Scope, given Tokens) (Estimate, error) {
	if !isAmount(given.Input) || !isAmount(given.Output) {
		return Estimate{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	workload, err := l.workload(ctx, scope)
	if err != nil {
		return Estimate{}, err
	}
	prices, err := l.Prices(ctx)
	if err != nil {
		return Estimate{}, err
	}
	budget, err := l.Budget(ctx)
	if err != nil {
		return Estimate{}, err
	}
	scope.Through = workload.Through
	estimate := Estimate{
		Scope: scope, Comments: workload.Comments, Requests: workload.Texts, Outdated: workload.Outdated, BeforeMentions: workload.BeforeMentions,
		Budget: budget, PricesAsOf: prices.AsOf, PesosPerUSD: prices.PesosPerUSD,
	}
	for _, price := range prices.Models {
		pricing, err := l.pricing(ctx, price, given)
		if err != nil {
			return Estimate{}, err
		}
		cost := pricing.estimate(workload.Size)
		cost.Fits = cost.BatchUSD <= budget.LeftUSD
		cost.Job = Job{Scope: scope, Model: cost.ID, MaxUSD: shop.Some(cost.CeilingUSD), ShownUSD: cost.BatchUSD}
		if cost.Basis == Assumed && workload.Texts > trialSize {
			cost.TrialSize = trialSize
		}
		estimate.Models = append(estimate.Models, cost)
	}
	return estimate, nil
}
