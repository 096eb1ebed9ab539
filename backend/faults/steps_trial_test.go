package faults

import (
	"fmt"
	"os"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
)

// trial is a piece of work whose every step is to fail.
type trial struct {
	from   string                // a closed data folder, which each run copies
	closed bool                  // the work opens the folder itself
	spoilt bool                  // the folder fails the check until the work is done
	before func(*scene)          // optional: what a copy of the folder cannot bring
	work   func(*scene) error    // what fails
	after  func(*scene, error)   // optional: what must hold between the fault and the finish
	finish func(*scene) error    // what she does about a failure; by default, the work again
	data   func(*scene) []string // what must equal a clean run's; by default, the dump
}

// failEachStep fails step 1, then step 2, and so on until the work ends before its fault is due.
func (tr trial) failEachStep(t *testing.T, through medium) {
	mountDisk(t)
	if tr.finish == nil {
		tr.finish = tr.work
	}
	if tr.data == nil {
		tr.data = func(s *scene) []string { return s.dump() }
	}
	clean := tr.scene(t)
	clean.must(tr.work(clean))
	clean.reopen()
	clean.wantSound()
	want := tr.data(clean)

	for name, lasts := range map[string]bool{"once": false, "from then on": true} {
		step, failures := 0, 0
		for due := true; due; {
			step, due = step+1, false
			t.Run(fmt.Sprint(name, " ", step), func(t *testing.T) {
				f := &fault{step: step, lasts: lasts}
				s := tr.scene(t)
				err := tr.suffer(s, through, f)
				due = f.victim() != ""
				if err != nil {
					failures++
				}
				t.Logf("failed %q, which gave: %v", f.victim(), err)
				tr.carryOn(s, err)
				s.wantSame(tr.data(s), want)
			})
		}
		t.Logf("%s: %d steps, of which %d failed the work", name, step-1, failures)
		if failures == 0 {
			t.Errorf("%s: no fault was felt", name)
		}
	}
}

func (tr trial) scene(t *testing.T) *scene {
	s := &scene{t: t, folder: t.TempDir(), fake: claudetest.Start(t)}
	t.Cleanup(s.close)
	s.must(os.CopyFS(s.folder, os.DirFS(tr.from)))
	if !tr.closed {
		s.reopen()
	}
	if tr.before != nil {
		tr.before(s)
	}
	return s
}

// suffer does the work under a fault. She carries on after one that passes, and quits during one that lasts.
func (tr trial) suffer(s *scene, through medium, f *fault) error {
	defer through(s, f)()
	err := tr.work(s)
	if f.lasts && f.victim() != "" && s.db != nil {
		_ = s.db.Close() // it may fail too
		s.db = nil
	}
	return err
}

// carryOn finishes only work that said it had failed, so one that hides a failure is found out.
func (tr trial) carryOn(s *scene, failure error) {
	if shop.CodeOf(failure) == shop.Internal {
		s.t.Errorf("she is not told what went wrong: %v", failure)
	}
	if !tr.spoilt {
		s.wantSoundOnOpening()
	}
	if tr.after != nil {
		tr.after(s, failure)
	}
	if failure != nil {
		s.must(tr.finish(s))
	}
	s.wantSoundOnOpening()
}

// wantSoundOnOpening opens the folder only if it is closed.
func (s *scene) wantSoundOnOpening() {
	s.t.Helper()
	if s.db == nil {
		s.reopen()
	}
	s.wantSound()
}
