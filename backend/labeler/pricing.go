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

var (
	// assumed is the usage of a short comment, apart from the prompt, until a model's real usage is on record.
	assumed = Tokens{Input: 100, Output: 120}
	// assumedBeforeMentions is the whole usage of a request for a bare topic and tone.
	assumedBeforeMentions = Tokens{Input: 300, Output: 50}
	// extraChar is what each character past a short comment adds: it is read, and gives more to mention and quote.
	extraChar = Tokens{Input: 1.0 / charsPerToken, Output: 1.0 / charsPerToken}
)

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
	Tokens      Tokens  `json:"tokens"`     // of the average request
	Fits        bool    `json:"fits"`       // in what is left of the month's budget
	TrialSize   int     `json:"trial_size"` // how many texts she is advised to send first; 0 if no trial is needed

	// Job is what to pass to Consent if she agrees. Consent refuses it if its price has risen past this ceiling.
	Job Job `json:"job"`
}

// modelPricing holds what is needed to price texts with one model.
type modelPricing struct {
	Price
	basis Basis
	short Tokens // of a short comment
	given Tokens // if set, used for every comment in place of short

	maxPrompt int // tokens of a request without its comment, at most
}

func (l *Labeler) pricing(ctx context.Context, price Price, given Tokens) (modelPricing, error) {
	p := modelPricing{Price: price, basis: Assumed, short: assumed, given: given}
	usage, err := l.db.Batches().Usage(ctx, price.ID)
	if err != nil {
		return p, err
	}
	prompt, err := l.nextPrompt(ctx)
	if err != nil {
		return p, err
	}
	p.maxPrompt = claude.MaxPromptTokens(prompt)
	if usage.Requests > 0 {
		p.basis = Measured
		p.short = Tokens{
			Input:  usage.Input - usage.ExtraChars*extraChar.Input - usage.PromptLength/charsPerToken,
			Output: max(0, usage.Output-usage.ExtraChars*extraChar.Output),
		}
	}
	p.short.Input = max(0, p.short.Input+float64(claude.PromptLength(prompt))/charsPerToken)
	if given != (Tokens{}) {
		p.basis = Given
	}
	return p, nil
}

func (l *Labeler) pricingOf(ctx context.Context, model string) (modelPricing, error) {
	prices, err := l.Prices(ctx)
	if err != nil {
		return modelPricing{}, err
	}
	price, err := prices.of(model)
	if err != nil {
		return modelPricing{}, err
	}
	return l.pricing(ctx, price, Tokens{})
}

// estimate prices texts of that size. Its ceiling does not rest on the usage that is assumed or measured.
func (p modelPricing) estimate(size store.Size) CostEstimate {
	texts := float64(max(1, size.Texts))
	extra := float64(size.ExtraChars) / texts
	each := Tokens{
		Input:  cmp.Or(p.given.Input, p.short.Input+extra*extraChar.Input),
		Output: cmp.Or(p.given.Output, p.short.Output+extra*extraChar.Output),
	}
	most := Tokens{
		Input:  max(each.Input, float64(p.maxPrompt)+float64(size.Chars*claude.MaxTokensPerChar)/texts),
		Output: max(each.Output, claude.MaxTokens),
	}
	standard := float64(size.Texts) * p.standardUSD(each)
	return CostEstimate{
		ID: p.ID, Name: p.Name, Basis: p.basis, Tokens: each,
		StandardUSD: standard,
		BatchUSD:    standard * batchShare,
		CeilingUSD:  float64(size.Texts) * p.standardUSD(most) * batchShare,
	}
}

// rate is the batch price in a form that applies to any number of texts. It ignores the given tokens.
func (p modelPricing) rate() store.Rate {
	return store.Rate{
		TextUSD:      p.standardUSD(p.short) * batchShare,
		ExtraCharUSD: p.standardUSD(extraChar) * batchShare,
	}
}

// rateBeforeMentions stands for the agreed price of a job so old that it has none on record.
// What is still queued of it would now cost several times as much, and so halts as an Overrun.
func (p modelPricing) rateBeforeMentions() store.Rate {
	return store.Rate{
		TextUSD:      p.standardUSD(assumedBeforeMentions) * batchShare,
		ExtraCharUSD: p.standardUSD(Tokens{Input: extraChar.Input}) * batchShare,
	}
}

// costAt is what texts of that size cost at that rate.
func costAt(rate store.Rate, size store.Size) float64 {
	return float64(size.Texts)*rate.TextUSD + float64(size.ExtraChars)*rate.ExtraCharUSD
}

func (p Price) standardUSD(usage Tokens) float64 {
	return (usage.Input*p.InputUSD + usage.Output*p.OutputUSD) / 1e6
}
