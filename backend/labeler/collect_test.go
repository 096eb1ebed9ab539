package labeler

import (
	"slices"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestPromise5OnlyFreeFailuresAreSentAgain(t *testing.T) {
	s := newScene(t, 7)
	for id, ending := range []string{"expired", "overloaded_error", "refusal", "max_tokens", "a_new_reason", "nonsense"} {
		s.fake.End(comment(id+1), ending)
	}
	for range 2 {
		s.agree()
		s.must(s.follow())
	}
	s.wantBatches(7, 2)
	s.wantPaidOnce(7)

	s.exec("INSERT INTO owner_labels (text_id, topic, tone, revision) VALUES (4, 'otro', 'neutro', 1)")
	review := s.column("SELECT text_id || ' ' || problem FROM claude_labels WHERE topic IS NULL ORDER BY text_id")
	want := []string{"3 refusal", "4 max_tokens", "5 a_new_reason", "6 unreadable"}
	if !slices.Equal(review, want) || s.progress().NeedsReview != 3 {
		t.Errorf("to review: %v", review)
	}
}

func TestFreeFailuresAreResentOnlyAFewTimes(t *testing.T) {
	s := newScene(t, 3)
	s.fake.End(comment(1), "expired", "expired", "expired", "expired")
	s.fake.End(comment(2), "invalid_request_error")
	s.agree()
	s.fails(shop.ServiceFailed, s.follow())
	s.wantBatches(3, 1, 1, 1)
	s.agree()
	s.must(s.follow())
	s.wantPaidOnce(3)
}

func TestNoCreditHaltsTheQueueAfterCollectingAll(t *testing.T) {
	s := newScene(t, 6)
	s.batchSize = 2
	s.fake.End(comment(1), "no_credit")
	s.fake.Fail(claudetest.Create, claudetest.NoFault, claudetest.NoFault, claudetest.NoCredit)
	s.agree()
	s.fails(shop.NoCredit, s.follow())
	if p := s.step(); p.Labelled != 3 || p.Queued != 3 || p.Halt != shop.HaltNoCredit || p.Working {
		t.Errorf("halted at %+v", p)
	}
	s.wantBatches(2, 2)

	s.fake.Fail(claudetest.Create, claudetest.SpendCap)
	s.must(s.Continue(t.Context()))
	if p := s.step(); p.Halt != shop.HaltSpendCap {
		t.Errorf("halted at %+v", p)
	}
	s.db.Now = func() time.Time { return time.Now().Add(haltDuration + time.Minute) }
	s.must(s.follow())
	s.wantPaidOnce(6)
}

func TestPromise5NoFaultOfTheServiceMakesHerPayTwice(t *testing.T) {
	for call, faults := range map[claudetest.Call][]claudetest.Fault{
		claudetest.Create: {
			claudetest.RateLimited, claudetest.NotFound,
			claudetest.StoredThenDropped, claudetest.StoredThenOverloaded, claudetest.StoredThenBlank,
		},
		claudetest.List:    {claudetest.Overloaded},
		claudetest.Get:     {claudetest.NotFound, claudetest.Dropped},
		claudetest.Results: {claudetest.NotFound, claudetest.Cut, claudetest.Empty},
	} {
		for _, fault := range faults {
			t.Run(string(call)+" "+string(fault), func(t *testing.T) {
				s := newScene(t, 8)
				s.batchSize = 4
				s.fake.Fail(call, fault, fault, fault)
				s.agree()
				s.must(s.follow())
				s.wantBatches(4, 4)
				s.wantPaidOnce(8)
			})
		}
	}
}

func TestWaitingEndsOnAFaultThatDoesNotPass(t *testing.T) {
	s := newScene(t, 2)
	s.agree()
	s.fake.Fail(claudetest.Create, claudetest.TooLarge)
	s.fails(shop.ServiceFailed, s.follow())
	s.fake.Fail(claudetest.Get, slices.Repeat([]claudetest.Fault{claudetest.NotFound}, maxFaults)...)
	s.fails(shop.ServiceFailed, s.follow())
	if left := s.estimate(Scope{}).Requests; left != 0 {
		t.Errorf("a 404 released %d texts", left)
	}
	s.must(s.follow())
	s.wantPaidOnce(2)
}

//tanda:race
func TestWaitingOutlastsAnotherWorkersSession(t *testing.T) {
	s := newScene(t, 2)
	s.agree()
	release, err := s.db.Lock(store.Labelling)
	s.must(err)
	s.fails(shop.Busy, s.stepError())
	refused := 0
	_, err = s.Follow(t.Context(), FollowOptions{Poll: time.Microsecond, Report: func(Progress, error) {
		refused++
		if refused == 2*maxFaults {
			release()
		}
	}})
	s.must(err)
	s.wantPaidOnce(2)
}

func TestErasingATextInFlightKeepsTheMoney(t *testing.T) {
	s := newScene(t, 4)
	s.fake.End(comment(2), "expired")
	s.must(s.Consent(t.Context(), Job{Scope: Scope{Through: 3}}))
	s.step()
	if kept := s.column("SELECT text_id FROM kept_texts"); !slices.Equal(kept, []string{"1", "2", "3"}) {
		t.Errorf("an undo would keep %v", kept)
	}
	s.exec("DELETE FROM lines WHERE text_id < 3; DELETE FROM texts WHERE id < 3")
	s.must(s.follow())
	s.exec("DELETE FROM lines; DELETE FROM texts")
	s.wantPaidOnce(2)
}

func TestPromise6HerLabelWinsOverClaudeAndTheRules(t *testing.T) {
	s := newScene(t, 5)
	s.fake.End(comment(4), "refusal")
	s.must(s.Consent(t.Context(), Job{Scope: Scope{Through: 4}}))
	s.step()
	s.exec(`INSERT INTO rule_labels (text_id, topic, tone, revision) SELECT id, 'otro', 'neutro', 1 FROM texts;
		INSERT INTO owner_labels (text_id, topic, tone, revision) VALUES (1, 'entrega', 'neutro', 1), (2, 'entrega', 'neutro', 1);
		INSERT INTO corrections (source_id, number, scope, topic, tone)
		VALUES (1, 'PED-1', '', 'precio', 'negativo'), (1, 'PED-5', '', 'precio', 'negativo');
		UPDATE lines SET text_id = NULL WHERE id = 5`)
	s.must(s.follow())
	got := s.column("SELECT concat(labelled_by, ':', topic, ':', tone) FROM labelled_lines ORDER BY id")
	want := []string{"owner:precio:negativo", "owner:entrega:neutro", "claude:producto:positivo", "rules:otro:neutro", "::"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
