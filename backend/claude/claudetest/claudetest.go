// Package claudetest is a Message Batches service on loopback, for tests. It keeps a bill per text, and can misbehave.
package claudetest

import (
	"maps"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

// The keys that the fake accepts. They belong to two workspaces, and neither sees the other's batches.
const (
	Key      = "claudetest-key"
	OtherKey = "claudetest-key-of-another-workspace"
)

// The usage of every answer.
const (
	InputTokens  = 320
	OutputTokens = 20
)

// Call is an operation of the API.
type Call string

// The calls that a Fault can strike.
const (
	Create  Call = "create"
	List    Call = "list"
	Get     Call = "get"
	Results Call = "results"
	Cancel  Call = "cancel"
)

// Fault is a way in which one call goes wrong.
type Fault string

// Faults of any call, which then does nothing.
const (
	NoFault     Fault = ""
	RateLimited Fault = "rate_limited"
	Overloaded  Fault = "overloaded"
	NotFound    Fault = "not_found"
	NoCredit    Fault = "no_credit"
	SpendCap    Fault = "spend_cap"
	TooLarge    Fault = "too_large"
	Redirected  Fault = "redirected"
	Dropped     Fault = "dropped"
)

// Faults of Create, which stores the batch first, and of Results.
const (
	StoredThenDropped    Fault = "stored_then_dropped"
	StoredThenOverloaded Fault = "stored_then_overloaded"
	StoredThenBlank      Fault = "stored_then_blank"
	LostBesideStranger   Fault = "lost_beside_stranger" // another program's batch of the same size is stored instead
	Cut                  Fault = "cut"
	Empty                Fault = "empty"
)

// Fake is the running service.
type Fake struct {
	*httptest.Server

	mu       sync.Mutex
	ahead    time.Duration
	runTime  time.Duration
	batches  []*batch
	faults   map[Call][]Fault
	endings  map[string][]string
	bill     map[string]int
	received []byte
}

// New starts a fake whose batches end at once. The caller closes it.
func New() *Fake {
	f := &Fake{faults: map[Call][]Fault{}, endings: map[string][]string{}, bill: map[string]int{}}
	f.Server = httptest.NewServer(f.routes())
	return f
}

// Start gives a test a fake, and points the environment at it.
func Start(t testing.TB) *Fake {
	t.Helper()
	f := New()
	t.Cleanup(f.Close)
	t.Setenv("ANTHROPIC_BASE_URL", f.URL)
	t.Setenv("ANTHROPIC_API_KEY", Key)
	return f
}

func (f *Fake) lock() (unlock func()) {
	f.mu.Lock()
	return f.mu.Unlock
}

func (f *Fake) now() time.Time { return time.Now().Add(f.ahead) }

// RunFor sets how long the batches created from now on take.
func (f *Fake) RunFor(d time.Duration) {
	defer f.lock()()
	f.runTime = d
}

// Advance moves the service's clock.
func (f *Fake) Advance(d time.Duration) {
	defer f.lock()()
	f.ahead += d
}

// Fail makes the next calls of a kind go wrong, one fault each.
func (f *Fake) Fail(call Call, faults ...Fault) {
	defer f.lock()()
	f.faults[call] = append(f.faults[call], faults...)
}

// End sets how the next requests for a text end, one ending each: "expired", "no_credit", a kind of error such as
// "overloaded_error", "nonsense" for an answer outside the schema, or a stop reason such as "refusal".
func (f *Fake) End(text string, endings ...string) {
	defer f.lock()()
	f.endings[text] = append(f.endings[text], endings...)
}

// Bill returns how many times each text was paid for.
func (f *Fake) Bill() map[string]int {
	defer f.lock()()
	return maps.Clone(f.bill)
}

// Received returns the body of every request so far.
func (f *Fake) Received() string {
	defer f.lock()()
	return string(f.received)
}

// Sizes returns the number of requests in each batch, oldest first.
func (f *Fake) Sizes() []int {
	defer f.lock()()
	sizes := []int{}
	for _, b := range f.batches {
		sizes = append(sizes, len(b.lines))
	}
	return sizes
}

// Cancelled reports whether the batch at that place in Sizes was cancelled.
func (f *Fake) Cancelled(place int) bool {
	defer f.lock()()
	return !f.batches[place].cancelled.IsZero()
}

// Hide keeps the batches so far out of the listing, or lets them back in.
func (f *Fake) Hide(hidden bool) {
	defer f.lock()()
	for _, b := range f.batches {
		b.hidden = hidden
	}
}
