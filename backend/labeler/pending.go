// Package labeler has comments labelled by Claude: price first, and never twice.
package labeler

import (
	"context"
	"errors"

	"tanda/backend/keychain"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// TrialSize is the Limit of a first try.
const TrialSize = 100

// Labeler is safe for concurrent use.
type Labeler struct{}

// New returns the labeler of a data folder.
func New(*store.DB, *keychain.Keychain) *Labeler { return &Labeler{} }

// Scope picks texts among those that Claude has yet to label. The zero value picks them all.
type Scope struct {
	Limit   int   `json:"limit"`   // so many, evenly spread
	Through int64 `json:"through"` // none imported after this text
	Relabel bool  `json:"relabel"` // also those labelled under earlier topics
}

// Tokens is the usage of one request. A zero is a figure that is not given.
type Tokens struct {
	Input  float64 `json:"input_tokens"`
	Output float64 `json:"output_tokens"`
}

// Basis is what a Quote rests on.
type Basis string

// Measured is the real usage of that model's earlier answers.
const (
	Assumed  Basis = "assumed"
	Measured Basis = "measured"
	Given    Basis = "given"
)

// Quote is the price of a job with one model.
type Quote struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	StandardUSD float64 `json:"standard_usd"`
	BatchUSD    float64 `json:"batch_usd"`
	CeilingUSD  float64 `json:"ceiling_usd"`
	Basis       Basis   `json:"basis"`
	Tokens      Tokens  `json:"tokens"` // of the average request
	Fits        bool    `json:"fits"`   // in what is left of the month's budget
}

// Estimate is what labelling would cost.
type Estimate struct {
	Scope       Scope   `json:"scope"` // with Through set: consent to it covers these texts alone
	Comments    int     `json:"comments"`
	Requests    int     `json:"requests"`
	Models      []Quote `json:"models"` // the default first
	Budget      Budget  `json:"budget"`
	PricesAsOf  string  `json:"prices_as_of"`
	PesosPerUSD float64 `json:"pesos_per_usd"`
}

// Limits are the owner's rules for spending.
type Limits struct {
	MonthlyUSD float64 `json:"monthly_usd"`
	AutoSend   bool    `json:"auto_send"` // her standing consent to send new comments
}

// Budget is how this month's spending stands.
type Budget struct {
	Limits
	Month       string  `json:"month"` // 2026-03
	SpentUSD    float64 `json:"spent_usd"`
	ReservedUSD float64 `json:"reserved_usd"` // the ceiling of what is in flight
	LeftUSD     float64 `json:"left_usd"`
}

// Price is a model's standard price, in dollars per million tokens.
type Price struct {
	ID        string  `json:"id"`
	Name      string  `json:"name"`
	InputUSD  float64 `json:"input_usd"`
	OutputUSD float64 `json:"output_usd"`
}

// Prices is the table behind every estimate.
type Prices struct {
	AsOf        string  `json:"as_of"` // 2026-12-01
	PesosPerUSD float64 `json:"pesos_per_usd"`
	Models      []Price `json:"models"`
}

// Outgoing is the exact text that would leave.
type Outgoing struct {
	Instructions string   `json:"instructions"`
	Schema       string   `json:"schema"`
	Messages     []string `json:"messages"` // one page; each is one request
	Total        int      `json:"total"`
}

// Job is what the owner agrees to.
type Job struct {
	Scope  Scope               `json:"scope"` // that of the Estimate that she saw
	Model  string              `json:"model"` // empty for the default
	MaxUSD shop.Maybe[float64] `json:"max_usd"`
}

// Progress is how the work with Claude stands, in distinct texts.
type Progress struct {
	Queued      int          `json:"queued"` // agreed to, and not yet sent
	InFlight    int          `json:"in_flight"`
	Labelled    int          `json:"labelled"`
	NeedsReview int          `json:"needs_review"`
	Uncertain   int          `json:"uncertain"`
	Failed      int          `json:"failed"` // free, and sent again only with new consent
	SpentUSD    float64      `json:"spent_usd"`
	Halt        shop.Halt    `json:"halt"`    // empty unless the queue is stuck
	Working     bool         `json:"working"` // a later Step has something to do
	Batches     []shop.Batch `json:"batches"` // newest first
}

var errPending = errors.New("not built yet")

// Estimate prices a scope, with no key and no network.
func (*Labeler) Estimate(context.Context, Scope, Tokens) (Estimate, error) {
	return Estimate{}, errPending
}

// Outgoing returns one page of what would leave.
func (*Labeler) Outgoing(_ context.Context, _ Scope, offset, count int) (Outgoing, error) {
	return Outgoing{}, errPending
}

// Consent stores her agreement. Step does the sending.
func (*Labeler) Consent(context.Context, Job) error { return errPending }

// Step collects and sends without waiting. Its Progress holds even beside an error.
func (*Labeler) Step(context.Context) (Progress, error) { return Progress{}, errPending }

// Progress needs no network.
func (*Labeler) Progress(context.Context) (Progress, error) { return Progress{}, errPending }

// Continue lifts a halt, after a top-up.
func (*Labeler) Continue(context.Context) error { return errPending }

// Cancel stops the running batches.
func (*Labeler) Cancel(context.Context) (Progress, error) { return Progress{}, errPending }

// Resend is her consent to send again a batch that awaits her.
func (*Labeler) Resend(_ context.Context, batch int64) error { return errPending }

// Review returns a page of the review list.
func (*Labeler) Review(_ context.Context, offset, count int) ([]shop.Unusable, error) {
	return nil, errPending
}

// TestKey tries a key, or the one in use if it is empty.
func (*Labeler) TestKey(_ context.Context, key string) error { return errPending }

// Budget returns this month's.
func (*Labeler) Budget(context.Context) (Budget, error) { return Budget{}, errPending }

// SetLimits stores them.
func (*Labeler) SetLimits(context.Context, Limits) error { return errPending }

// Prices returns the table.
func (*Labeler) Prices(context.Context) (Prices, error) { return Prices{}, errPending }

// SetPrices stores the table, dated today.
func (*Labeler) SetPrices(context.Context, Prices) error { return errPending }
