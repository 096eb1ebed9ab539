package labeler

import (
	"cmp"
	"context"

	"tanda/backend/claude"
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

// Basis is what a Quote rests on.
type Basis string

// The bases, from the least to the most preferred.
const (
	Assumed  Basis = "assumed"
	Measured Basis = "measured" // the real usage of that model's earlier answers
	Given    Basis = "given"    // the caller's Tokens
)

// Quote is the price of a job with one model.
type Quote struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	StandardUSD float64 `json:"standard_usd"`
	BatchUSD    float64 `json:"batch_usd"`
	CeilingUSD  float64 `json:"ceiling_usd"` // in a batch, if every answer were as long as it may be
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
}

func (l *Labeler) tariff(ctx context.Context, price Price, given Tokens) (tariff, error) {
	t := tariff{Price: price, basis: Assumed, short: assumed, given: given}
	usage, err := l.db.Attempts().Usage(ctx, price.ID)
	if err != nil {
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

// quote prices a number of texts. Their surplus is how many characters they have, in all, beyond a short comment's each.
func (t tariff) quote(texts, surplus int) Quote {
	each := Tokens{
		Input:  cmp.Or(t.given.Input, t.short.Input+float64(surplus)/charsPerToken/float64(max(1, texts))),
		Output: cmp.Or(t.given.Output, t.short.Output),
	}
	standard := func(output float64) float64 {
		return float64(texts) * (each.Input*t.InputUSD + output*t.OutputUSD) / 1e6
	}
	return Quote{
		ID: t.ID, Name: t.Name, Basis: t.basis, Tokens: each,
		StandardUSD: standard(each.Output),
		BatchUSD:    standard(each.Output) * batchShare,
		CeilingUSD:  standard(max(each.Output, claude.MaxTokens)) * batchShare,
	}
}
