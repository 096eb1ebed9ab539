package doctor

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"tanda/backend/claude/claudetest"
	"tanda/backend/runner"
	"tanda/backend/runner/schedule"
	"tanda/backend/shop"
)

func TestTheKeychainFailsOnlyIfHerKeyDependsOnIt(t *testing.T) {
	s := newScene(t)
	keyring.MockInitWithError(errors.New("locked"))
	s.wantRun(Keychain, Warning, shop.CannotWrite, "locked")
	t.Setenv("ANTHROPIC_API_KEY", "")
	must(t, s.Keys.Save(claudetest.Key))
	s.wantRun(Keychain, Failed, shop.CannotWrite, "Unlock it")

	keyring.MockInit()
	s.wantRun(Keychain, Warning, "", "your key is not in it")
	must(t, s.Keys.Save(claudetest.Key))
	s.wantRun(Keychain, Passed, "", "has your key")
	s.wantRun(Key, Passed, "", "accepts")
}

func TestTheSchedulerIsJudgedByItsLastRun(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only cron has a stand-in")
	}
	s := newScene(t)
	s.wantRun(Scheduler, Skipped, "", "is off")
	must(t, schedule.Set(t.Context(), s.DB.Folder(), true))
	s.wantRun(Scheduler, Warning, "", "has not run it yet")

	now := s.DB.Now()
	for _, c := range []struct {
		last    runner.TickRecord
		outcome TestOutcome
		code    shop.Code
		said    string
	}{
		{runner.TickRecord{At: now, KeyReached: true}, Passed, "", "The system ran Tanda"},
		{runner.TickRecord{At: now.Add(-time.Hour), KeyReached: true}, Warning, "", "asleep"},
		{runner.TickRecord{At: now, KeyReached: true, Failure: shop.DiskFull}, Warning, shop.DiskFull, "could not finish"},
		{runner.TickRecord{At: now}, Failed, shop.NoKey, "not in the keychain"},
	} {
		must(t, runner.LastScheduledTick.Set(t.Context(), s.DB, &c.last))
		s.wantRun(Scheduler, c.outcome, c.code, c.said)
	}
	t.Setenv("ANTHROPIC_API_KEY", "")
	s.wantRun(Scheduler, Passed, "", "") // she has no key to reach
	must(t, s.Keys.Save(claudetest.Key))
	s.wantRun(Scheduler, Warning, shop.NoKey, "only just saved")

	t.Setenv("CRONTAB_FAILS", "-l")
	s.wantRun(Scheduler, Failed, shop.SchedulerFailed, "Permission denied")
	t.Setenv("PATH", t.TempDir())
	s.wantRun(Scheduler, Warning, shop.NoScheduler, "crontab")
}
