package faults

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
)

var everyOperation = flag.Bool("every-operation", false, "make a step of every operation on a file, which takes minutes")

// fault fails one step of the disk or of the network, and if it lasts, all that follow.
type fault struct {
	step        int // from 1
	lasts       bool
	changesOnly bool

	mu       sync.Mutex
	steps    int
	looks    int
	previous string
	struck   string
}

// strikes counts an operation, and says whether it fails.
func (f *fault) strikes(operation string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.struck != "" {
		return f.lasts
	}
	if !f.isStep(operation) {
		return false
	}
	if f.steps++; f.steps == f.step {
		f.struck = operation
	}
	return f.struck != ""
}

// isStep thins out the operations on files, unless all are asked for. Every change to a file stays a step, with
// consecutive writes as one. Of the operations that only look, which are the most, one in ten does.
func (f *fault) isStep(operation string) bool {
	verb, _, _ := strings.Cut(operation, " ")
	looks := verb == "open" || verb == "read" || verb == "lock"
	switch {
	case looks && f.changesOnly:
		return false
	case *everyOperation:
		return true
	case looks:
		f.looks++
		return f.looks%10 == 1
	}
	repeats := verb == "write" && operation == f.previous
	f.previous = operation
	return !repeats
}

// victim is the operation that failed first, or nothing if the work had too few steps.
func (f *fault) victim() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.struck
}

// A medium puts a fault in the way of a scene, until it is mended.
type medium func(*scene, *fault) (mend func())

func disk(_ *scene, f *fault) (mend func()) {
	diskFault.Store(f)
	return func() { diskFault.Store(nil) }
}

// diskChanges is a disk whose fault starts only at a change to a file.
func diskChanges(s *scene, f *fault) (mend func()) {
	f.changesOnly = true
	return disk(s, f)
}

// network makes two steps of each call: the request is lost, or the service acts on it and the reply is lost.
func network(s *scene, f *fault) (mend func()) {
	line := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := r.Method + " " + r.URL.Path
		switch {
		case f.strikes("request " + call):
			panic(http.ErrAbortHandler)
		case f.strikes("reply " + call):
			s.fake.Config.Handler.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		s.fake.Config.Handler.ServeHTTP(w, r)
	}))
	s.t.Setenv("ANTHROPIC_BASE_URL", line.URL)
	return func() {
		line.Close()
		s.t.Setenv("ANTHROPIC_BASE_URL", s.fake.URL)
	}
}
