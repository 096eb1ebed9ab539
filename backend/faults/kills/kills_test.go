// Package kills_test kills the real program at seeded moments of its work and of its recovery. The soak is
//
//	go test ./backend/faults/kills -v -kills 3000 -timeout 0
//
// A seed fixes the share of a run at which each kill falls. What the program is doing by then is up to the machine.
package kills_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var (
	kills = flag.Int("kills", 36, "how many kills must hit a running process, shared among the scenes")
	seed  = flag.Uint64("seed", 1, "of the moments")
)

// killsInARow is one in the work, and the rest in the recovery from the kill before.
const killsInARow = 3

func TestPromiseAKillAtAnyMomentLosesNothingAndPaysNothingTwice(t *testing.T) {
	program := build(t)
	files := writeSheets(t)
	all := slices.Concat(scenes(files), googleScenes(files), webhookScenes(files), doctorScenes(files), shapeScenes(t, files))
	t.Run("listen", func(t *testing.T) {
		t.Parallel()
		killListener(t, program, 1+*kills/len(all))
	})
	for i, scene := range all {
		t.Run(scene.name, func(t *testing.T) {
			t.Parallel()
			s := rehearse(t, program, scene)
			s.random = rand.New(rand.NewPCG(*seed, uint64(i)))
			for s.wanted = (*kills + i) / len(all); s.hits < s.wanted; {
				s.trial()
			}
			t.Logf("%d kills, %d of them in recovery; the work was left unbegun by %d, midway by %d and done by %d",
				s.hits, s.inRecovery, s.unbegun, s.midway, s.done)
		})
	}
}

// siege is the kills of one scene.
type siege struct {
	scene
	start         *shop
	before, after state // of a clean run
	random        *rand.Rand
	span          time.Duration // the moments fall within it

	wanted, hits, inRecovery, unbegun, midway, done int
}

// rehearse sets the scene, and learns what comes of it with no kill.
func rehearse(t *testing.T, program string, scene scene) *siege {
	s := &siege{scene: scene, start: newShop(t, program)}
	if s.set != nil {
		s.set(s.start)
	}
	clean := s.open()
	defer clean.close()
	s.before = clean.inspectCopy()
	began := time.Now()
	clean.do(s.work...)
	s.span = time.Since(began)
	s.after = s.conclude(clean)
	if s.after.Failure != "" || s.after.Lines == "" || cmp.Equal(s.before, s.after) {
		t.Fatalf("a clean run must change the data and leave it sound, and gave %+v", s.after)
	}
	return s
}

func (s *siege) open() *shop {
	shop := s.start.copy()
	if s.lead != nil {
		shop.do(s.lead...)
	}
	return shop
}

func (s *siege) conclude(shop *shop) state {
	if s.finish != nil {
		s.finish(shop)
	}
	shop.leavesNoTrace()
	return shop.inspect()
}

// trial kills the work, and perhaps its recovery, then lets it finish.
func (s *siege) trial() {
	shop := s.open()
	defer shop.close()
	command := s.work
	for kill := range min(1+s.random.IntN(killsInARow), s.wanted-s.hits) {
		moment := time.Duration(s.random.Float64() * float64(s.span))
		hit := shop.kill(moment, command...)
		if kill == 0 {
			s.aim(hit)
		}
		if !hit {
			command = nil
			break
		}
		shop.leavesNoTrace()
		left := shop.inspectCopy() // opening the folder itself would recover it, out of reach of the next kill
		s.judge(shop, left)
		s.hits, s.inRecovery = s.hits+1, s.inRecovery+min(kill, 1)
		command = s.recovery(left)
	}
	if command != nil {
		shop.do(command...)
	}
	if diff := cmp.Diff(s.after, s.conclude(shop)); diff != "" {
		shop.fail("the data is not that of a clean run (-clean +killed):\n%s", diff)
	}
}

// aim keeps about one moment in six past the end of the work, so that its last writes are hit on a machine of any speed.
func (s *siege) aim(hit bool) {
	if hit {
		s.span += s.span / 20
	} else {
		s.span -= s.span / 5
	}
}

// judge takes what a kill left.
func (s *siege) judge(shop *shop, left state) {
	switch {
	case cmp.Equal(left, s.before):
		s.unbegun++
	case left.Failure != "":
		shop.fail("the data is not sound: %s", left.Failure)
	case cmp.Equal(left, s.after):
		s.done++
	case s.atomic:
		shop.fail("the work is half done (-done +left):\n%s", cmp.Diff(s.after, left))
	default:
		s.midway++
	}
}

// recovery is what the owner would run on finding the data so.
func (s *siege) recovery(left state) []string {
	switch {
	case cmp.Equal(left, s.after):
		return []string{"status"} // a second undo would take back more, and opening the folder must tidy up what is left
	case left.Unfinished == 0 && s.work[0] == "resume":
		return []string{"tick"} // only the search for repeated orders is left, which a tick or the window catches up on
	case left.Unfinished > 0 && s.resumable && s.random.IntN(2) == 0:
		return []string{"resume"}
	}
	return s.work
}
