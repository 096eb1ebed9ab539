package shop

import "time"

// BatchState is how much is known of a batch.
type BatchState string

// A batch starts as uncertain, since it is recorded before it is sent.
const (
	BatchUncertain BatchState = "uncertain" // it may have arrived; Tanda is looking for it
	BatchDoubtful  BatchState = "doubtful"  // it was looked for and not found; the owner decides
	BatchRunning   BatchState = "running"
	BatchCollected BatchState = "collected"
	BatchLost      BatchState = "lost" // its answers expired before they were collected; the owner decides
)

// Batch is one submission of texts to Claude.
type Batch struct {
	ID        int64      `json:"id"`
	State     BatchState `json:"state"`
	Model     string     `json:"model"`
	Cancelled bool       `json:"cancelled"` // she cancelled its job
	Resent    bool       `json:"resent"`    // she agreed to send its texts again

	Probe bool `json:"probe,omitzero"` // it tests the service with an invented comment

	Requests int `json:"requests"`
	Labelled int `json:"labelled"`
	Unusable int `json:"unusable"` // paid for, and on the review list
	Unbilled int `json:"unbilled"` // expired, failed or cancelled

	EstimateUSD float64 `json:"estimate_usd"` // its share of the price that she agreed to
	CeilingUSD  float64 `json:"ceiling_usd"`  // also the most that sending it again could cost twice
	CostUSD     float64 `json:"cost_usd"`

	SentAt    time.Time `json:"sent_at"` // by the service's clock
	CollectBy time.Time `json:"collect_by"`

	IsAwaitingOwner bool `json:"awaits_owner"` // the result of AwaitsOwner, for the screens
	IsRejected      bool `json:"rejected"`     // the result of Rejected, for the screens

	Job       int64  `json:"-"`
	Nonce     string `json:"-"` // begins the id of each request, which proves that a batch is ours
	RemoteID  string `json:"-"`
	Workspace string `json:"-"`
}

// Derive returns the batch with the fields that follow from the stored ones filled in.
func (b Batch) Derive() Batch {
	b.CollectBy = b.SentAt.Add(AnswerRetention)
	b.IsAwaitingOwner, b.IsRejected = b.AwaitsOwner(), b.Rejected()
	return b
}

// AnswerRetention is how long after its creation the service keeps the answers of a batch.
const AnswerRetention = 29 * 24 * time.Hour

// AwaitsOwner reports whether the batch's texts stay locked until she agrees to send them again.
func (b Batch) AwaitsOwner() bool {
	return !b.Resent && !b.Probe && (b.State == BatchDoubtful || b.State == BatchLost)
}

// Rejected reports whether the batch ended with no answer at all, though she did not cancel it.
func (b Batch) Rejected() bool {
	return b.State == BatchCollected && b.Unbilled == b.Requests && !b.Cancelled
}

// Ending is how one request of a batch ended.
type Ending string

// The first two are paid for, and the others are free.
const (
	AnswerLabelled  Ending = "labelled"
	AnswerUnusable  Ending = "unusable"
	AnswerTransient Ending = "passing" // expired, or failed for a temporary reason
	AnswerNoCredit  Ending = "no_credit"
	AnswerCancelled Ending = "cancelled"
	AnswerFailed    Ending = "failed"
)

// Answer is the result of one request.
type Answer struct {
	Label
	Mentions     []Mention // nil if the answer gave no list
	Proposals    []ProposedName
	Position     int // of the request in its batch
	Ending       Ending
	Reason       string // why there is no label
	Halt         Halt   // why the account could not pay
	InputTokens  int64
	OutputTokens int64
}

// Halt is why comments that she agreed to send are not leaving.
type Halt string

// The service imposes the first two, and Tanda the others.
const (
	HaltNoCredit     Halt = "no_credit"
	HaltSpendCap     Halt = "spend_cap"
	HaltOverBudget   Halt = "over_budget"
	HaltOverEstimate Halt = "over_estimate" // the rest would cost far more than she agreed to
)

// Failure is the halt as an error with its next step.
func (h Halt) Failure() *Error {
	switch h {
	case HaltSpendCap:
		return Fail(NoCredit, "claude.spend_cap", nil)
	case HaltOverBudget:
		return Fail(OverBudget, "claude.budget_used_up", nil)
	case HaltOverEstimate:
		return Fail(ConsentNeeded, "claude.over_estimate", nil)
	default:
		return Fail(NoCredit, "claude.no_credit", nil)
	}
}
