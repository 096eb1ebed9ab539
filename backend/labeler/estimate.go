package labeler

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Scope picks among the texts that are not paid for, not in flight and not labelled by her. The zero value picks all.
type Scope struct {
	Limit   int   `json:"limit"`   // so many, evenly spread
	Through int64 `json:"through"` // none imported after this text
	Relabel bool  `json:"relabel"` // also those labelled under earlier topics
}

func (s Scope) pick() (store.Pick, error) {
	if s.Limit < 0 {
		return store.Pick{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	return store.Pick{Limit: s.Limit, Through: s.Through, Relabel: s.Relabel}, nil
}

// bulk sizes up the texts of a scope, for showing. Consent measures them afresh.
func (l *Labeler) bulk(ctx context.Context, scope Scope) (store.Bulk, error) {
	pick, err := scope.pick()
	if err != nil {
		return store.Bulk{}, err
	}
	return l.db.Labels().Recall(ctx, pick)
}

// Estimate is what labelling would cost.
type Estimate struct {
	Scope       Scope          `json:"scope"` // with Through set: consent to it covers these texts alone
	Comments    int            `json:"comments"`
	Requests    int            `json:"requests"`
	Outdated    int            `json:"outdated"` // of the requests, those that replace a label made under earlier topics
	Models      []CostEstimate `json:"models"`   // the default first
	Budget      Budget         `json:"budget"`
	PricesAsOf  string         `json:"prices_as_of"`
	PesosPerUSD float64        `json:"pesos_per_usd"`
}

// Estimate prices a scope with every model. It needs no key and no network.
func (l *Labeler) Estimate(ctx context.Context, scope Scope, given Tokens) (Estimate, error) {
	if !isAmount(given.Input) || !isAmount(given.Output) {
		return Estimate{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	bulk, err := l.bulk(ctx, scope)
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
	scope.Through = bulk.Through
	estimate := Estimate{
		Scope: scope, Comments: bulk.Comments, Requests: bulk.Texts, Outdated: bulk.Outdated,
		Budget: budget, PricesAsOf: prices.AsOf, PesosPerUSD: prices.PesosPerUSD,
	}
	for _, price := range prices.Models {
		tariff, err := l.tariff(ctx, price, given)
		if err != nil {
			return Estimate{}, err
		}
		quote := tariff.quote(bulk.Size)
		quote.Fits = quote.BatchUSD <= budget.LeftUSD
		estimate.Models = append(estimate.Models, quote)
	}
	return estimate, nil
}
