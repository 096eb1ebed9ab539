package labeler

import (
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func (s *scene) says(err error, want string) {
	s.t.Helper()
	if said := words.English.Explain(err); !strings.Contains(said, want) {
		s.t.Errorf("got %q, want %q in it", said, want)
	}
}

func TestAKeyThatTheServiceRejectsIsNotSaved(t *testing.T) {
	s := newScene(t, 0)
	t.Setenv("ANTHROPIC_API_KEY", "")
	_, err := s.SaveKey(t.Context(), claudetest.KeyWithNoWorkspace)
	s.fails(shop.BadKey, err)
	s.says(err, "no workspace")

	s.fake.Fail(claudetest.List, claudetest.BadRequest)
	_, err = s.SaveKey(t.Context(), claudetest.Key)
	s.fails(shop.BadKey, err)
	s.says(err, "organization is disabled")
	if s.key() != "" {
		t.Error("a key was saved")
	}
}

func TestHerOwnSpendingLimitHaltsTheQueue(t *testing.T) {
	s := newScene(t, 3)
	s.fake.Fail(claudetest.Create, claudetest.OwnLimit)
	s.fake.End(comment(2), "own_limit")
	s.agree()
	for range 2 { // as the batch is made, and then in one of its lines
		err := s.follow()
		s.fails(shop.NoCredit, err)
		s.says(err, "spending limit")
		s.must(s.Continue(t.Context()))
	}
	s.must(s.follow())
	s.wantPaidOnce(3)
}

func TestARejectedBatchTellsItsCause(t *testing.T) {
	s := newScene(t, 3)
	s.fake.Retire("claude-haiku-5-5")
	s.agree()
	err := s.follow()
	s.fails(shop.ServiceFailed, err)
	s.says(err, "no longer exists (model: claude-haiku-5-5)")

	s.restart()
	if p := s.progress(); !p.Batches[0].Rejected() || p.WhyFailed().Error() != err.Error() {
		t.Errorf("on record: %+v", p)
	}
}
