package claudetest

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"tanda/backend/shop"
)

type object = map[string]any

var workspaces = map[string]string{Key: "wrkspc_one", OtherKey: "wrkspc_two"}

const (
	noCreditMessage    = "Your credit balance is too low to access the API."
	ownLimitMessage    = "You have reached your specified API usage limits."
	noWorkspaceMessage = "This key has no workspace, so the anthropic-workspace-id header is required."
)

func failure(kind, message string) object {
	return object{"type": "error", "error": object{"type": kind, "message": message}}
}

// refusals are the faults that are only a status and a body.
var refusals = map[Fault]struct {
	status int
	body   any
}{
	RateLimited: {http.StatusTooManyRequests, failure("rate_limit_error", "Slow down.")},
	Overloaded:  {529, failure("overloaded_error", "Overloaded.")},
	NotFound:    {http.StatusNotFound, failure("not_found_error", "Not found.")},
	NoCredit:    {http.StatusBadRequest, failure("invalid_request_error", noCreditMessage)},
	OwnLimit:    {http.StatusBadRequest, failure("invalid_request_error", ownLimitMessage)},
	BadRequest:  {http.StatusBadRequest, failure("invalid_request_error", "This organization is disabled.")},
	TooLarge:    {http.StatusRequestEntityTooLarge, "Too large."},
	SpendCap: {http.StatusTooManyRequests, object{"type": "error", "error": object{
		"type": "rate_limit_error", "message": "Monthly limit.", "details": object{"error_code": "enforced_spend_limit_reached"},
	}}},
}

// exchange is one call under way.
type exchange struct {
	http.ResponseWriter
	request   *http.Request
	body      []byte
	workspace string
	fault     Fault
}

func (x exchange) reply(status int, body any) {
	x.Header().Set("Content-Type", "application/json")
	x.WriteHeader(status)
	_ = json.NewEncoder(x).Encode(body) // clients are killed on purpose
}

func (x exchange) refuse(fault Fault) { x.reply(refusals[fault].status, refusals[fault].body) }

func (f *Fake) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /v1/messages/batches", f.serve(Create, f.create))
	mux.Handle("GET /v1/messages/batches", f.serve(List, f.list))
	mux.Handle("GET /v1/messages/batches/{id}", f.serve(Get, f.withBatch(f.get)))
	mux.Handle("GET /v1/messages/batches/{id}/results", f.serve(Results, f.withBatch(f.results)))
	mux.Handle("POST /v1/messages/batches/{id}/cancel", f.serve(Cancel, f.withBatch(f.cancel)))
	mux.HandleFunc("GET /bill", func(w http.ResponseWriter, _ *http.Request) {
		exchange{ResponseWriter: w}.reply(http.StatusOK, f.Bill())
	})
	mux.HandleFunc("POST /resume", func(http.ResponseWriter, *http.Request) { f.Resume() })
	return mux
}

func (f *Fake) serve(call Call, handle func(exchange)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		key := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		x := exchange{ResponseWriter: w, request: r, workspace: workspaces[key]}
		if x.workspace != "" {
			x.fault = f.nextFault(call)
		}
		if x.fault == Unread {
			f.hold(r)
		}
		var err error
		x.body, err = io.ReadAll(r.Body)
		if err != nil {
			return
		}
		if x.fault == Hung {
			f.hold(r)
		}
		defer f.lock()()
		f.received = append(f.received, x.body...)
		if x.workspace != "" {
			w.Header().Set("Anthropic-Workspace-Id", x.workspace)
			w.Header().Set("Date", f.now().UTC().Format(http.TimeFormat))
		}
		switch _, refused := refusals[x.fault]; {
		case key == KeyWithNoWorkspace:
			x.reply(http.StatusBadRequest, failure("invalid_request_error", noWorkspaceMessage))
		case x.workspace == "":
			x.reply(http.StatusUnauthorized, failure("authentication_error", "Invalid key."))
		case refused:
			x.refuse(x.fault)
		case x.fault == Dropped, x.fault == Hung:
			panic(http.ErrAbortHandler)
		case x.fault == Redirected:
			http.Redirect(w, r, r.URL.Path, http.StatusTemporaryRedirect)
		default:
			handle(x)
		}
	}
}

func (f *Fake) nextFault(call Call) (fault Fault) {
	defer f.lock()()
	if faults := f.faults[call]; len(faults) > 0 {
		fault, f.faults[call] = faults[0], faults[1:]
	}
	return fault
}

// hold waits for Resume, or for the client to hang up.
func (f *Fake) hold(r *http.Request) {
	select {
	case f.held <- struct{}{}:
	default:
	}
	select {
	case <-f.resumed:
	case <-r.Context().Done():
	}
}

func (f *Fake) withBatch(handle func(exchange, *batch)) func(exchange) {
	return func(x exchange) {
		i := slices.IndexFunc(f.batches, func(b *batch) bool { return b.id == x.request.PathValue("id") && b.workspace == x.workspace })
		if i < 0 {
			x.refuse(NotFound)
			return
		}
		handle(x, f.batches[i])
	}
}

func (f *Fake) create(x exchange) {
	var body struct{ Requests []request }
	if json.Unmarshal(x.body, &body) != nil || !validIDs(body.Requests) {
		x.reply(http.StatusBadRequest, failure("invalid_request_error", "Bad requests."))
		return
	}
	b := &batch{id: "msgbatch_" + strconv.Itoa(len(f.batches)), workspace: x.workspace, created: f.now(), ends: f.now().Add(f.runTime)}
	for i, r := range slices.Backward(body.Requests) { // results come in any order
		if x.fault == LostBesideStranger {
			b.lines = append(b.lines, line{ID: "theirs-" + strconv.Itoa(i), Result: object{"type": "expired"}})
		} else {
			b.lines = append(b.lines, f.answer(r))
		}
	}
	f.batches = append(f.batches, b)
	switch x.fault {
	case StoredThenDropped, LostBesideStranger:
		panic(http.ErrAbortHandler)
	case StoredThenOverloaded:
		x.refuse(Overloaded)
	case StoredThenHeld:
		f.mu.Unlock() // other calls are served meanwhile
		f.hold(x.request)
		f.mu.Lock()
		f.get(x, b)
	case StoredThenBlank:
		x.reply(http.StatusOK, object{})
	default:
		f.get(x, b)
	}
}

func (f *Fake) list(x exchange) {
	query := x.request.URL.Query()
	limit, _ := strconv.Atoi(query.Get("limit"))
	page, last, more, reached := []object{}, "", false, !query.Has("after_id")
	for _, b := range slices.Backward(f.batches) {
		switch {
		case b.workspace != x.workspace || b.hidden:
		case !reached:
			reached = b.id == query.Get("after_id")
		case len(page) == limit:
			more = true
		default:
			page, last = append(page, b.describe(f.now())), b.id
		}
	}
	x.reply(http.StatusOK, object{"data": page, "has_more": more, "last_id": last})
}

func (f *Fake) get(x exchange, b *batch) { x.reply(http.StatusOK, b.describe(f.now())) }

func (f *Fake) results(x exchange, b *batch) {
	if !b.ended(f.now()) || f.now().Sub(b.created) > shop.AnswerRetention {
		x.refuse(NotFound)
		return
	}
	lines := b.lines
	switch x.fault {
	case Cut:
		lines = lines[:len(lines)/2]
	case Empty:
		lines = nil
	}
	x.Header().Set("Content-Type", "application/x-jsonl")
	for _, line := range lines {
		_ = json.NewEncoder(x).Encode(line) // a client may stop reading
	}
}

// cancel ends a running batch shortly, with half of its requests answered.
func (f *Fake) cancel(x exchange, b *batch) {
	if !b.ended(f.now()) && b.cancelled.IsZero() {
		b.cancelled, b.ends = f.now(), f.now().Add(min(time.Second, b.ends.Sub(f.now())))
		for i := range len(b.lines) / 2 {
			if text := b.lines[i].billed; text != "" {
				if f.bill[text]--; f.bill[text] == 0 {
					delete(f.bill, text)
				}
			}
			b.lines[i].Result = object{"type": "canceled"}
		}
	}
	f.get(x, b)
}
