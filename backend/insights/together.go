package insights

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"sync"
)

// together runs parts at once, each of which takes its own pass over the lines and only reads what they share.
// A panic in one is raised again in the caller, since the window recovers only from those of a request's goroutine.
func together(parts ...func() error) error {
	var running sync.WaitGroup
	errs, panics := make([]error, len(parts)), make([]string, len(parts))
	for i, part := range parts {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics[i] = fmt.Sprintf("%v\n%s", cause, debug.Stack())
				}
			}()
			errs[i] = part()
		})
	}
	running.Wait()
	if first := cmp.Or(panics...); first != "" {
		panic(first)
	}
	return cmp.Or(errs...)
}

// sideBySide is together for two parts that cannot fail.
func sideBySide(a, b func()) {
	_ = together(func() error { a(); return nil }, func() error { b(); return nil })
}
