package claude_test

import (
	"context"
	"strconv"
	"testing"
	"time"

	"tanda/backend/claude"
	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
)

func open(t *testing.T) (*claudetest.Fake, *claude.Client) {
	t.Helper()
	fake := claudetest.Start(t)
	client, err := claude.Open(t.Context(), fake.URL, claudetest.Key)
	if err != nil {
		t.Fatal(err)
	}
	return fake, client
}

func submission(nonce string) claude.Submission {
	return claude.Submission{Nonce: nonce, Model: "claude-haiku-5-5", Texts: []string{"Muy rico"}}
}

func TestSubmitIsRefusedOnlyWhenNoBatchCanExist(t *testing.T) {
	for fault, want := range map[claudetest.Fault]struct {
		refused, transient bool
		code               shop.Code
	}{
		claudetest.RateLimited:     {true, true, shop.ServiceFailed},
		claudetest.TooLarge:        {true, false, shop.ServiceFailed},
		claudetest.NoCredit:        {true, false, shop.NoCredit},
		claudetest.SpendCap:        {true, false, shop.NoCredit},
		claudetest.OwnLimit:        {true, false, shop.NoCredit},
		claudetest.Overloaded:      {false, true, shop.ServiceFailed},
		claudetest.Redirected:      {false, true, shop.ServiceFailed},
		claudetest.StoredThenBlank: {false, true, shop.ServiceFailed},
		claudetest.Dropped:         {false, true, shop.NoNetwork},
	} {
		fake, client := open(t)
		fake.Fail(claudetest.Create, fault) // a repeated POST would succeed
		_, refused, err := client.Submit(t.Context(), submission("n"))
		if transient, _ := claude.IsTransient(err); refused != want.refused || transient != want.transient || shop.CodeOf(err) != want.code {
			t.Errorf("%s: refused %v, transient %v, %v; want %+v", fault, refused, transient, err, want)
		}
	}

	fake, client := open(t)
	fake.Close()
	if _, refused, err := client.Submit(t.Context(), submission("n")); !refused || shop.CodeOf(err) != shop.NoNetwork {
		t.Errorf("with no connection: refused %v, %v", refused, err)
	}
}

func TestSinceReadsEveryPageAndNothingOlder(t *testing.T) {
	fake, client := open(t)
	for n := range 130 {
		if n == 10 {
			fake.Advance(time.Hour)
		}
		if _, _, err := client.Submit(t.Context(), submission(strconv.Itoa(n))); err != nil {
			t.Fatal(err)
		}
	}
	found, err := client.Since(t.Context(), client.Clock.Add(30*time.Minute))
	if err != nil || len(found) != 120 {
		t.Fatalf("found %d, %v", len(found), err)
	}
	for nonce, want := range map[string]bool{"129": true, "12": false} {
		if ours, err := client.MadeWith(t.Context(), found[0].ID, nonce); err != nil || ours != want {
			t.Errorf("made with %s: %v, %v", nonce, ours, err)
		}
	}
}

func TestAHungSubmissionIsGivenUpAsUncertain(t *testing.T) {
	fake, client := open(t)
	claude.SetStallTimeout(t, 500*time.Millisecond)
	fake.Fail(claudetest.Create, claudetest.Hung)
	_, refused, err := client.Submit(t.Context(), submission("n"))
	if shop.CodeOf(err) != shop.NoNetwork || refused && fake.Received() != "" {
		t.Errorf("refused %v, %v", refused, err)
	}
}

func TestAStoppedSubmissionThatHasLeftStillGetsItsID(t *testing.T) {
	fake, client := open(t)
	fake.Fail(claudetest.Create, claudetest.StoredThenHeld)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		<-fake.Held()
		stop()
		fake.Resume()
	}()
	if id, _, err := client.Submit(ctx, submission("n")); id == "" || err != nil {
		t.Errorf("got %q, %v", id, err)
	}
}
