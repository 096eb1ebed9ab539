package runner

import (
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func (s *scene) labeler() *labeler.Labeler { return labeler.New(s.db, &keychain.Keychain{}) }

func (s *scene) sendUpTo(monthlyUSD float64) {
	s.t.Helper()
	s.must(s.labeler().SetLimits(s.t.Context(), labeler.Limits{MonthlyUSD: monthlyUSD, AutoSend: true}))
}

// wantPaid wants so many comments paid for once each, and their labels stored.
func (s *scene) wantPaid(comments int) {
	s.t.Helper()
	progress, err := s.labeler().Progress(s.t.Context())
	s.must(err)
	billed := 0
	for _, times := range s.fake.Bill() {
		billed += times
	}
	if billed != comments || progress.Labelled != comments {
		s.t.Fatalf("%d billed and %d labelled, want %d", billed, progress.Labelled, comments)
	}
}

func withComments(t *testing.T) *scene {
	t.Helper()
	s := newScene(t)
	s.save("a.csv", orders(1, 3, 10), time.Hour)
	s.tick(Worked)
	return s
}

func TestATickCollectsButSendsOnlyWhatSheAgreedTo(t *testing.T) {
	s := withComments(t)
	s.tick(Idle)
	s.wantPaid(0)

	s.fake.RunFor(time.Hour)
	s.must(s.labeler().Consent(t.Context(), labeler.Job{}))
	s.tick(Worked)
	s.tick(Idle)
	s.save("b.csv", orders(4, 6, 10), 0)
	s.pass(2 * time.Hour)
	s.tick(Worked)
	s.tick(Idle)
	s.wantPaid(3)
}

func TestStandingConsentKeepsToTheBudget(t *testing.T) {
	s := withComments(t)
	s.sendUpTo(0.000001)
	s.tick(Idle)
	s.tick(Idle)
	s.wantPaid(0)
	s.wantAlerts("tick.over_budget open")

	s.sendUpTo(8)
	s.tick(Worked)
	s.tick(Worked)
	s.wantPaid(3)
	s.wantAlerts("tick.over_budget resolved")
}

func TestAfterAFailureSendingWaitsUnlessSheAsks(t *testing.T) {
	s := withComments(t)
	s.sendUpTo(8)
	t.Setenv("ANTHROPIC_API_KEY", "wrong")
	for failures := range failuresBeforeAlert {
		s.pass(waitAfter(failures))
		if _, err := s.tryTick(Bounds{}); shop.CodeOf(err) != shop.BadKey {
			t.Fatalf("try %d ended in %v", failures+1, err)
		}
		s.tick(Idle)
	}
	s.want("SELECT state FROM alerts", "open")

	t.Setenv("ANTHROPIC_API_KEY", claudetest.Key)
	s.tick(Idle)
	_, err := LabelNow(t.Context(), s.db, s.labeler())
	s.must(err)
	s.tick(Worked)
	s.wantPaid(3)
	s.want("SELECT state FROM alerts", "resolved")
}

func TestAnswersAreCollectedDuringAWait(t *testing.T) {
	s := withComments(t)
	s.sendUpTo(8)
	s.tick(Worked)
	s.must(s.db.RetryStates().Add(t.Context(), "labelling"))
	s.tick(Worked)
	s.wantPaid(3)
}

func TestAnAlertOutlastsATurnThatCouldNotTell(t *testing.T) {
	s := withComments(t)
	s.sendUpTo(0.000001)
	s.tick(Idle)
	s.must(s.db.RetryStates().Add(t.Context(), "labelling"))
	s.tick(Idle)
	s.pass(firstWait)
	s.tick(Idle)
	s.wantAlerts("tick.over_budget open")
}

func TestAScheduledRunWithoutTheKeyWarnsOnce(t *testing.T) {
	s := withComments(t)
	s.fake.RunFor(time.Hour)
	s.sendUpTo(8)
	s.tick(Worked)
	for range 2 { // the window has the key, and runs in between
		t.Setenv("ANTHROPIC_API_KEY", "")
		_, err := Tick(t.Context(), s.db, &keychain.Keychain{}, Bounds{}, true)
		if shop.CodeOf(err) != shop.NoKey {
			t.Fatalf("got %v", err)
		}
		t.Setenv("ANTHROPIC_API_KEY", claudetest.Key)
		s.tick(Idle)
	}
	s.wantAlerts("tick.no_key open")
	if last, err := LastScheduledTick.Get(t.Context(), s.db); err != nil || !last.At.Equal(s.now) || last.KeyReached || last.Failure != shop.NoKey {
		t.Errorf("recorded %+v, %v", last, err)
	}

	s.pass(2 * time.Hour)
	s.tick(Worked)
	s.wantAlerts("tick.no_key resolved")
}

func TestManyAlertsMakeOneNotification(t *testing.T) {
	alerts := make([]shop.Alert, maxNotifications+1)
	for i := range alerts {
		alerts[i].Message = "tick.no_key"
	}
	few, many := Notifications(alerts[1:], words.English), Notifications(alerts, words.English)
	if len(few) != maxNotifications || len(many) != 1 || !strings.Contains(many[0], "4 new alerts") {
		t.Errorf("said %q and %q", few, many)
	}
}
