package labeler

import (
	"context"
	"encoding/json"

	"tanda/backend/claude"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// TrialSize is the Limit of a first try, whose real usage redoes the estimate.
const TrialSize = 100

// Scope picks among the texts that are not paid for, not in flight and not labelled by her. The zero value picks all.
type Scope struct {
	Limit   int   `json:"limit"`   // so many, evenly spread
	Through int64 `json:"through"` // none imported after this text
	Relabel bool  `json:"relabel"` // also those labelled under earlier topics
}

func (s Scope) pick() store.Pick {
	return store.Pick{Limit: s.Limit, Through: s.Through, Relabel: s.Relabel}
}

// Estimate is what labelling would cost.
type Estimate struct {
	Scope       Scope   `json:"scope"` // with Through set: consent to it covers these texts alone
	Comments    int     `json:"comments"`
	Requests    int     `json:"requests"`
	Outdated    int     `json:"outdated"` // of the requests, those that replace a label made under earlier topics
	Models      []Quote `json:"models"`   // the default first
	Budget      Budget  `json:"budget"`
	PricesAsOf  string  `json:"prices_as_of"`
	PesosPerUSD float64 `json:"pesos_per_usd"`
}

// Estimate prices a scope with every model. It needs no key and no network.
func (l *Labeler) Estimate(ctx context.Context, scope Scope, given Tokens) (Estimate, error) {
	if !isAmount(given.Input) || !isAmount(given.Output) {
		return Estimate{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	bulk, err := measure(ctx, scope.pick(), l.db.Labels().Recall)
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
		Scope: scope, Comments: bulk.Comments, Requests: len(bulk.Texts), Outdated: bulk.Outdated,
		Budget: budget, PricesAsOf: prices.AsOf, PesosPerUSD: prices.PesosPerUSD,
	}
	for _, price := range prices.Models {
		tariff, err := l.tariff(ctx, price, given)
		if err != nil {
			return Estimate{}, err
		}
		quote := tariff.quote(len(bulk.Texts), bulk.Surplus)
		quote.Fits = quote.BatchUSD <= budget.LeftUSD
		estimate.Models = append(estimate.Models, quote)
	}
	return estimate, nil
}

// Outgoing is the exact text that would leave.
type Outgoing struct {
	Instructions string   `json:"instructions"`
	Schema       string   `json:"schema"`
	Comments     []string `json:"comments"` // one page
	Messages     []string `json:"messages"` // the same, each as its request holds it
	Total        int      `json:"total"`
}

// Outgoing returns what a scope would send, with one page of its texts.
func (l *Labeler) Outgoing(ctx context.Context, scope Scope, offset, count int) (Outgoing, error) {
	bulk, err := measure(ctx, scope.pick(), l.db.Labels().Recall)
	if err != nil {
		return Outgoing{}, err
	}
	prompt, err := l.db.Labels().Prompt(ctx)
	if err != nil {
		return Outgoing{}, err
	}
	rest := bulk.Texts[min(offset, len(bulk.Texts)):]
	comments, err := l.db.Labels().Bodies(ctx, rest[:min(count, len(rest))])
	if err != nil {
		return Outgoing{}, err
	}
	messages := make([]string, len(comments))
	for i, body := range comments {
		messages[i] = claude.Message(body)
	}
	schema, err := json.Marshal(claude.Schema(prompt))
	return Outgoing{
		Instructions: claude.Instructions(prompt), Schema: string(schema), Comments: comments, Messages: messages, Total: len(bulk.Texts),
	}, err
}

// measure sizes up a pick with store.Labels.Measure or Recall.
func measure(ctx context.Context, pick store.Pick, with func(context.Context, store.Pick) (store.Bulk, error)) (store.Bulk, error) {
	if pick.Limit < 0 {
		return store.Bulk{}, shop.Fail(shop.Usage, "claude.bad_count", nil)
	}
	return with(ctx, pick)
}
