package api

import (
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
	"tanda/backend/shop"
)

func TestAKeyThatCouldNotBeTestedIsSavedAndSaysSo(t *testing.T) {
	fake := claudetest.Start(t)
	t.Setenv("ANTHROPIC_API_KEY", "")
	app := openApp(t, Config{})
	defer call[KeyStatus](app, "key/remove", None{})
	app.expectFailure(shop.BadKey, "key/save", KeyRequest{claudetest.KeyWithNoWorkspace})

	fake.Fail(claudetest.List, claudetest.Dropped)
	for _, want := range []shop.Code{shop.NoNetwork, ""} {
		if status := call[KeyStatus](app, "key/save", KeyRequest{claudetest.Key}); status.Untested != want || status.Source == keychain.None {
			t.Errorf("got %+v, want it saved with %q", status, want)
		}
	}
}

func TestSavingAKeyEndsTheFailureOfHavingNone(t *testing.T) {
	claudetest.Start(t).RunFor(time.Hour)
	app := openApp(t, Config{})
	app.importFile(app.upload(50))
	call[ClaudeStatus](app, "claude/consent", trial(5))
	t.Setenv("ANTHROPIC_API_KEY", "")
	if status := call[ClaudeStatus](app, "claude/refresh", None{}); status.Failure == nil || status.Failure.Code != shop.NoKey {
		t.Fatalf("with no key: %+v", status)
	}
	call[KeyStatus](app, "key/save", KeyRequest{claudetest.Key})
	defer call[KeyStatus](app, "key/remove", None{})
	if status := call[ClaudeStatus](app, "claude/status", None{}); status.Failure != nil {
		t.Errorf("with the key saved: %+v", status.Failure)
	}
}
