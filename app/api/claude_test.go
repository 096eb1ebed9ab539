package api

import (
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
)

func trial(limit int) labeler.Job { return labeler.Job{Scope: labeler.Scope{Limit: limit}} }

//tanda:race
func TestNothingLeavesBeforeConsentAndResultsFollowIt(t *testing.T) {
	fake := claudetest.Start(t)
	app := openApp(t, Config{})
	app.importFile(app.upload(200))

	estimate := call[labeler.Estimate](app, "claude/estimate", labeler.Scope{})
	outgoing := call[labeler.Outgoing](app, "claude/outgoing", OutgoingRequest{Page{Limit: 3}, estimate.Scope})
	call[ClaudeStatus](app, "claude/refresh", None{})
	if len(outgoing.Messages) != 3 || outgoing.Total != estimate.Requests || len(fake.Sizes()) != 0 {
		t.Fatalf("before consent: %+v, with batches %v", outgoing, fake.Sizes())
	}

	call[ClaudeStatus](app, "claude/consent", labeler.Job{Scope: estimate.Scope})
	if status := call[ClaudeStatus](app, "claude/refresh", None{}); status.Labelled != estimate.Requests || status.Working {
		t.Fatalf("ended as %+v", status)
	}
	results := call[insights.Overview](app, "results/overview", insights.Filter{}).Headline
	if results.Labelled != app.totals().Comments || results.Unlabelled != 0 {
		t.Errorf("the results are %+v", results)
	}
}

func TestAFailureOnTheWayStaysOnShowUntilItPasses(t *testing.T) {
	claudetest.Start(t)
	app := openApp(t, Config{})
	app.importFile(app.upload(50))

	t.Setenv("ANTHROPIC_API_KEY", "wrong")
	call[ClaudeStatus](app, "claude/consent", trial(5))
	if status := call[ClaudeStatus](app, "claude/status", None{}); status.Failure == nil || status.Failure.Code != shop.BadKey {
		t.Fatalf("with a wrong key: %+v", status)
	}
	t.Setenv("ANTHROPIC_API_KEY", claudetest.Key)
	if status := call[ClaudeStatus](app, "claude/refresh", None{}); status.Failure != nil || status.Queued != 0 {
		t.Errorf("with the right one: %+v", status)
	}
}

func TestOpeningCollectsTheSamplesBatchesToo(t *testing.T) {
	fake := claudetest.Start(t)
	fake.RunFor(time.Hour)
	folder := t.TempDir()
	first := openApp(t, Config{Folder: folder})
	first.importFile(call[Waiting](first, "sample/enter", None{}).Files[0].ID)
	call[ClaudeStatus](first, "claude/consent", trial(10))
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}

	fake.Advance(2 * time.Hour)
	desktop := fakeDesktop{notified: make(chan string, 1)}
	second := openApp(t, Config{Folder: folder, Desktop: desktop})
	select {
	case <-desktop.notified:
	case <-time.After(20 * time.Second):
		t.Fatal("no notification")
	}
	call[Waiting](second, "sample/enter", None{})
	if status := call[ClaudeStatus](second, "claude/status", None{}); status.Labelled != 10 {
		t.Errorf("got %+v", status)
	}
}

func TestTheSampleAndHerDataShareOneBudget(t *testing.T) {
	fake := claudetest.Start(t)
	app := openApp(t, Config{})
	app.importFile(app.upload(200))
	app.importFile(call[Waiting](app, "sample/enter", None{}).Files[0].ID)

	call[labeler.Budget](app, "budget/set", labeler.Limits{MonthlyUSD: 0})
	app.expectFailure(shop.OverBudget, "claude/consent", trial(20))

	call[labeler.Budget](app, "budget/set", labeler.Limits{MonthlyUSD: 1})
	call[ClaudeStatus](app, "claude/consent", trial(20))
	spent := call[ClaudeStatus](app, "claude/refresh", None{}).SpentUSD

	call[None](app, "sample/leave", None{})
	if budget := call[labeler.Budget](app, "budget/set", labeler.Limits{MonthlyUSD: spent}); spent == 0 || budget.SpentUSD != spent || budget.LeftUSD != 0 {
		t.Errorf("after the sample spent %v, her budget is %+v", spent, budget)
	}
	app.expectFailure(shop.OverBudget, "claude/consent", trial(1))
	if sizes := fake.Sizes(); len(sizes) != 1 {
		t.Errorf("sent %v", sizes)
	}
}

func TestTheKeyIsKeptButNeverReturned(t *testing.T) {
	claudetest.Start(t)
	t.Setenv("ANTHROPIC_API_KEY", "")
	app := openApp(t, Config{})
	app.expectFailure(shop.BadKey, "key/test", KeyRequest{"wrong"})

	if reply := app.post("key/set", KeyRequest{claudetest.Key}).Body.String(); strings.Contains(reply, claudetest.Key) {
		t.Errorf("the key came back: %s", reply)
	}
	call[None](app, "key/test", KeyRequest{})
	if status := call[KeyStatus](app, "key/remove", None{}); status.Source != keychain.None {
		t.Errorf("once removed, its source is %s", status.Source)
	}
}
