package labeler

import (
	"context"
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
)

// stepUntilHeld starts a step, and returns once the service holds its submission.
func (s *scene) stepUntilHeld(ctx context.Context, fault claudetest.Fault) (ended <-chan error) {
	s.fake.Fail(claudetest.Create, fault)
	s.agree()
	result := make(chan error, 1)
	go func() {
		_, err := s.Step(ctx)
		result <- err
	}()
	<-s.fake.Held()
	return result
}

// newHeavyScene has a batch that is too large for the system's buffers, so that its upload waits for the service.
func newHeavyScene(t *testing.T) *scene {
	t.Helper()
	s := newScene(t, 1000)
	s.exec("UPDATE texts SET body = id || ?", strings.Repeat("&", 2000))
	return s
}

//tanda:race
func TestCancelDuringAnUploadMakesNoBatch(t *testing.T) {
	s := newHeavyScene(t)
	ended := s.stepUntilHeld(t.Context(), claudetest.Unread)
	if s.Sending() == SendingNothing {
		t.Error("the sending does not show")
	}
	p, err := New(s.db, s.keys).Cancel(t.Context()) // as another process would
	s.must(err)
	s.must(<-ended)
	s.fake.Close()
	s.wantBatches()
	if p.Working || len(p.Batches) > 0 || s.Sending() != SendingNothing {
		t.Errorf("left as %+v", p)
	}
}

func TestAPauseDuringAnUploadLeavesNoDoubt(t *testing.T) {
	s := newHeavyScene(t)
	ctx, pause := context.WithCancel(t.Context())
	ended := s.stepUntilHeld(ctx, claudetest.Unread)
	pause()
	t.Log("the paused step ended with:", <-ended)
	s.fake.Close()
	s.wantBatches()
	if p := s.progress(); p.Queued != 1000 || len(p.Batches) > 0 {
		t.Errorf("left as %+v", p)
	}
}

//tanda:race
func TestCancelWhileTheReplyIsDueStopsThatBatchAndTheRest(t *testing.T) {
	s := newScene(t, 8)
	s.batchSize = 4
	s.fake.RunFor(time.Hour)
	ended := s.stepUntilHeld(t.Context(), claudetest.StoredThenHeld)
	defer repeat(t.Context(), time.Millisecond, func() {
		if p, _ := s.Progress(t.Context()); len(p.Batches) > 0 && p.Batches[0].Cancelled {
			s.fake.Resume()
		}
	})()
	_, err := s.Cancel(t.Context())
	s.must(err)
	s.must(<-ended)
	s.wantBatches(4)
	if !s.fake.Cancelled(0) {
		t.Error("the service was not told")
	}
}
