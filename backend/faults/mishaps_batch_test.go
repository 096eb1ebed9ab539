package faults

import (
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

const (
	oneDay  = 24 * time.Hour
	oneYear = 365 * oneDay
)

// ofTicks are the tables in which a tick notes how it went.
var ofTicks = []string{"settings", "setbacks", "alerts"}

// wakeAt is the program's next start, with the laptop's clock so far from today.
func (s *scene) wakeAt(offset time.Duration) {
	s.reopen()
	s.db.Now = func() time.Time { return time.Now().Add(offset) }
}

// tickWithStandingConsent does what happens by itself, with as much leave as she can give it.
func (s *scene) tickWithStandingConsent() error {
	s.must(s.labeler().SetLimits(s.t.Context(), labeler.Limits{MonthlyUSD: 8, AutoSend: true}))
	_, err := runner.Tick(s.t.Context(), s.db, &keychain.Keychain{}, runner.Bounds{}, false)
	return err
}

func (s *scene) progress() labeler.Progress {
	s.t.Helper()
	progress, err := s.labeler().Progress(s.t.Context())
	s.must(err)
	return progress
}

func (s *scene) wantSentOnce() {
	s.t.Helper()
	if sizes := s.fake.Sizes(); len(sizes) != 1 {
		s.t.Fatalf("the service got batches of %v, want only one", sizes)
	}
}

func (s *scene) claudeLabels() []string {
	return s.column("SELECT concat_ws(' ', body, topic, tone) FROM claude_labels JOIN texts ON texts.id = text_id ORDER BY 1")
}

func TestALaptopThatSleepsWithABatchPending(t *testing.T) {
	clean := newScene(t)
	labelled(40)(clean)
	sleep := func(t *testing.T, days time.Duration) *scene {
		s := newScene(t)
		s.submit(40)
		s.fake.Advance(days)
		s.wakeAt(days)
		s.must(s.tickWithStandingConsent())
		s.wantSentOnce()
		s.wantSound()
		return s
	}
	t.Run("four weeks: the answers are collected", func(t *testing.T) {
		s := sleep(t, 28*oneDay)
		s.wantSame(s.dump(ofTicks...), clean.dump(ofTicks...))
	})
	t.Run("a month: they are gone, and she is asked", func(t *testing.T) {
		s := sleep(t, 31*oneDay)
		s.wantAdvice(s.follow(), advise(shop.UncertainBatch, "29 days", "Sending again", "29 días", "Enviar de nuevo"))
		if len(s.column("SELECT message FROM alerts")) == 0 {
			t.Error("no alert tells her")
		}
		s.wantSentOnce()
		s.must(s.follow(s.progress().UnconfirmedBatches().Batches...))
		s.wantSame(s.claudeLabels(), clean.claudeLabels())
		if breaches, err := s.db.Check(t.Context()); err != nil || len(breaches) > 0 {
			t.Errorf("the check finds %v, %v", breaches, err)
		}
	})
}

func TestAWrongClockChangesNoData(t *testing.T) {
	want := cleanRun(t, labelled(40), ofTicks...)
	for name, offsets := range map[string][3]time.Duration{
		"far ahead":     {20 * oneYear, 20 * oneYear, 20 * oneYear},
		"far behind":    {-50 * oneYear, -50 * oneYear, -50 * oneYear},
		"jumping back":  {oneYear, 0, -oneYear},
		"jumping ahead": {-oneYear, 0, oneYear},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.wakeAt(offsets[0])
			s.submit(40)
			s.wakeAt(offsets[1])
			s.fake.Fail(claudetest.Get, claudetest.NotFound) // by a clock that is ahead, this would be a batch long gone
			if err := s.tickWithStandingConsent(); err == nil || s.progress().InFlight == 0 {
				t.Fatalf("the fault was missed, or the batch no longer runs: %v, %+v", err, s.progress())
			}
			s.wakeAt(offsets[2])
			s.must(s.tickWithStandingConsent())
			s.wantSound()
			s.wantSame(s.dump(ofTicks...), want)
		})
	}
}

func TestAClockThatIsAheadDoesNotSkipTheLastLookBeforeResending(t *testing.T) {
	for name, resend := range map[string]func(*scene, []int64) error{
		"by a command":  func(s *scene, ids []int64) error { return s.follow(ids...) },
		"in the window": func(s *scene, ids []int64) error { return s.labeler().Resend(s.t.Context(), ids[0]) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.must(s.importFile(s.sheet(40), 40))
			s.must(s.agree())
			s.fake.Fail(claudetest.Create, claudetest.StoredThenDropped)
			_, lost := s.labeler().Step(t.Context())
			s.fake.Hide(true)
			if err := s.follow(); lost == nil || shop.CodeOf(err) != shop.UncertainBatch {
				t.Fatalf("the batch is not in doubt: %v, %v", lost, err)
			}
			s.fake.Hide(false)
			s.wakeAt(oneYear)
			s.must(resend(s, s.progress().UnconfirmedBatches().Batches))
			s.must(s.follow())
			s.wantSentOnce()
			s.wantSound()
		})
	}
}

func TestAKeyOfAnotherWorkspaceResendsAndWritesOffNothing(t *testing.T) {
	want := cleanRun(t, labelled(40), ofTicks...)
	elsewhere := advise(shop.BadKey, "another Anthropic workspace", "Use a key of that", "otro espacio de trabajo", "Usa una llave de ese")
	s := newScene(t)
	s.submit(40)
	pending := s.dump(ofTicks...)

	t.Setenv("ANTHROPIC_API_KEY", claudetest.OtherKey)
	s.wakeAt(oneYear) // nor does a wrong clock on top
	s.wantAdvice(s.tickWithStandingConsent(), elsewhere)
	s.wantAdvice(s.follow(s.progress().Batches[0].ID), elsewhere)
	s.wantSentOnce()
	s.wantSame(s.dump(ofTicks...), pending)

	t.Setenv("ANTHROPIC_API_KEY", claudetest.Key)
	s.must(s.follow())
	s.wantSound()
	s.wantSame(s.dump(ofTicks...), want)
}
