// Package doctor tests what Tanda needs from outside itself, and says how to mend what fails.
// It imports nothing, and only SendProbe costs money.
package doctor

import (
	"context"
	"slices"
	"time"

	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// Part is what a test is of. Parts and outcomes are a public interface.
type Part string

// There is a Sheet for each that is connected, and one of each other part.
const (
	Key       Part = "key"
	Batch     Part = "batch"
	Keychain  Part = "keychain"
	Scheduler Part = "scheduler"
	Sheet     Part = "sheet"
	Folder    Part = "folder"
	Webhook   Part = "webhook"
)

// TestOutcome is how a test ended.
type TestOutcome string

// The outcomes.
const (
	Passed  TestOutcome = "passed"
	Warning TestOutcome = "warning" // it may need her, but is not known to be broken
	Failed  TestOutcome = "failed"
	Waiting TestOutcome = "waiting" // for Claude's answer
	Skipped TestOutcome = "skipped" // it is not in use, or she has not agreed to pay for it
)

// TestResult is one test, in her language.
type TestResult struct {
	Part    Part                `json:"part"`
	Title   string              `json:"title"`
	Outcome TestOutcome         `json:"outcome"`
	Code    shop.Code           `json:"code,omitempty"`
	Message string              `json:"message"`
	Offer   *labeler.ProbeOffer `json:"offer,omitempty"` // of the batch, if a probe can be sent
}

// Doctor tests one data folder.
type Doctor struct {
	DB       *store.DB
	Keys     *keychain.Keychain
	Labeler  *labeler.Labeler
	Language words.Language
	Model    string // empty for the default
}

// Run does every test that is free. It returns the batch apart, since that is the one that she may go on with.
func (d Doctor) Run(ctx context.Context) (batch TestResult, rest []TestResult) {
	key := d.key(ctx)
	batch = d.say(Batch, Skipped, "doctor.batch.needs_key", nil)
	if key.Outcome == Passed {
		batch = d.batch(d.Labeler.Probe(ctx, d.Model))
	}
	return batch, slices.Concat(
		[]TestResult{key, d.keychain(), d.scheduler(ctx)}, d.sheets(ctx), []TestResult{d.folder(ctx), d.webhook(ctx)})
}

func (d Doctor) say(part Part, outcome TestOutcome, message string, facts shop.Facts) TestResult {
	return TestResult{Part: part, Title: d.title(part), Outcome: outcome, Message: d.Language.Say(message, facts)}
}

func (d Doctor) explain(part Part, outcome TestOutcome, err error) TestResult {
	return TestResult{Part: part, Title: d.title(part), Outcome: outcome, Code: shop.CodeOf(err), Message: d.Language.Explain(err)}
}

func (d Doctor) title(part Part) string { return d.Language.Say("doctor.part."+string(part), nil) }

func moment(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
