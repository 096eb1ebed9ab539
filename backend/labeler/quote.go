package labeler

import (
	"cmp"
	"context"

	"tanda/backend/claude"
	"tanda/backend/store"
)

const (
	batchShare    = 0.5 // of the standard price
	charsPerToken = 3
)

// assumed is the usage of a short comment until a model's real usage is on record.
var assumed = Tokens{Input: 300, Output: 50}

// Tokens is the usage of one request. A zero is a figure that is not given.
type Tokens struct {
	Input  float64 `json:"input_tokens"`
	Output float64 `json:"output_tokens"`
}

// Basis is what a CostEstimate rests on.
type Basis string

// The bases, from the least to the most preferred.
const (
	Assumed  Basis = "assumed"
	Measured Basis = "measured" // the real usage of that model's earlier answers
	Given    Basis = "given"    // the caller's Tokens
)

// CostEstimate is the price of a job with one model.
type CostEstimate struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	StandardUSD float64 `json:"standard_usd"`
	BatchUSD    float64 `json:"batch_usd"`
	CeilingUSD  float64 `json:"ceiling_usd"` // in a batch, if every request and answer were as long as it may be
	Basis       Basis   `json:"basis"`
	Tokens      Tokens  `json:"tokens"` // of the average request
	Fits        bool    `json:"fits"`   // in what is left of the month's budget
}

// tariff is all that it takes to price texts with one model.
type tariff struct {
	Price
	basis Basis
	short Tokens // of a short comment
	given Tokens // of any comment, in place of the above

	maxPrompt int // tokens of a request without its comment, at most
}

func (l *Labeler) tariff(ctx context.Context, price Price, given Tokens) (tariff, error) {
	t := tariff{Price: price, basis: Assumed, short: assumed, given: given}
	usage, err := l.db.Batches().Usage(ctx, price.ID)
	if err != nil {
		return t, err
	}
	prompt, err := l.db.Labels().Prompt(ctx)
	if err != nil {
		return t, err
	}
	if t.maxPrompt, err = claude.MaxPromptTokens(prompt); err != nil {
		return t, err
	}
	if usage.Requests > 0 {
		t.basis = Measured
		t.short = Tokens{Input: max(0, usage.Input-usage.Surplus/charsPerToken), Output: usage.Output}
	}
	herWords, err := l.db.Topics().Surplus(ctx) // what her topics and description add to every prompt
	t.short.Input += herWords / charsPerToken
	if given != (Tokens{}) {
		t.basis = Given
	}
	return t, err
}

func (l *Labeler) tariffOf(ctx context.Context, model string) (tariff, error) {
	prices, err := l.Prices(ctx)
	if err != nil {
		return tariff{}, err
	}
	price, err := prices.of(model)
	if err != nil {
		return tariff{}, err
	}
	return l.tariff(ctx, price, Tokens{})
}

// quote prices texts of that size. Its ceiling does not rest on the usage that is assumed or measured.
func (t tariff) quote(size store.Size) CostEstimate {
	texts := float64(max(1, size.Texts))
	each := Tokens{
		Input:  cmp.Or(t.given.Input, t.short.Input+float64(size.Surplus)/charsPerToken/texts),
		Output: cmp.Or(t.given.Output, t.short.Output),
	}
	most := Tokens{
		Input:  max(each.Input, float64(t.maxPrompt)+float64(size.Chars*claude.MaxTokensPerChar)/texts),
		Output: max(each.Output, claude.MaxTokens),
	}
	standard := float64(size.Texts) * t.standardUSD(each)
	return CostEstimate{
		ID: t.ID, Name: t.Name, Basis: t.basis, Tokens: each,
		StandardUSD: standard,
		BatchUSD:    standard * batchShare,
		CeilingUSD:  float64(size.Texts) * t.standardUSD(most) * batchShare,
	}
}

// rate gives the BatchUSD of any quote that has no given tokens.
func (t tariff) rate() store.Rate {
	return store.Rate{
		TextUSD:    t.standardUSD(t.short) * batchShare,
		SurplusUSD: t.standardUSD(Tokens{Input: 1.0 / charsPerToken}) * batchShare,
	}
}

func (p Price) standardUSD(usage Tokens) float64 {
	return (usage.Input*p.InputUSD + usage.Output*p.OutputUSD) / 1e6
}
