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

// KeyWithNoWorkspace is a valid key that was made in no workspace, so that every call with it is a 400.
const KeyWithNoWorkspace = "claudetest-key-of-no-workspace"

// The usage of every answer, unless Use sets another.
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
	OwnLimit    Fault = "own_limit" // the spending limit that she set herself
	BadRequest  Fault = "bad_request"
	Hung        Fault = "hung" // it reads the request, and never replies
	TooLarge    Fault = "too_large"
	Redirected  Fault = "redirected"
	Dropped     Fault = "dropped"
)

// Faults of Create, which stores the batch first, and of Results.
const (
	StoredThenDropped    Fault = "stored_then_dropped"
	StoredThenOverloaded Fault = "stored_then_overloaded"
	StoredThenBlank      Fault = "stored_then_blank"
	StoredThenHeld       Fault = "stored_then_held"     // the reply waits for Resume
	LostBesideStranger   Fault = "lost_beside_stranger" // another program's batch of the same size is stored instead
	Cut                  Fault = "cut"
	Empty                Fault = "empty"
)

// Unread is a fault of Create: the request is not read until Resume, as on a slow connection.
const Unread Fault = "unread"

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
	usage    object
	retired  map[string]bool // models
	held     chan struct{}   // see Held
	resumed  chan struct{}
	resume   func()
}

// New starts a fake whose batches end at once. The caller closes it.
func New() *Fake {
	f := &Fake{faults: map[Call][]Fault{}, endings: map[string][]string{}, bill: map[string]int{}, retired: map[string]bool{}}
	f.held, f.resumed = make(chan struct{}, 1), make(chan struct{})
	f.resume = sync.OnceFunc(func() { close(f.resumed) })
	f.Use(InputTokens, OutputTokens)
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

// Close ends the calls that are held, and stops the service.
func (f *Fake) Close() {
	f.Resume()
	f.Server.Close()
}

// Held tells when a call has begun to wait, by the fault Unread, StoredThenHeld or Hung.
func (f *Fake) Held() <-chan struct{} { return f.held }

// Resume lets the held calls go on, and holds no more.
func (f *Fake) Resume() { f.resume() }

// Use sets the usage of the answers from now on.
func (f *Fake) Use(inputTokens, outputTokens int) {
	defer f.lock()()
	f.usage = object{"input_tokens": inputTokens, "output_tokens": outputTokens}
}

// Retire makes every request for a model end in an error, though its batch is accepted.
func (f *Fake) Retire(model string) {
	defer f.lock()()
	f.retired[model] = true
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

// End sets how the next requests for a text end, one ending each: "expired", "no_credit", "own_limit", a kind of
// error such as "overloaded_error", "nonsense" for an answer outside the schema, or a stop reason such as "refusal".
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
