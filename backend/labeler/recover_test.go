package labeler

import (
	"errors"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/shop"
)

const month = 30 * 24 * time.Hour

// sendInto sends every comment into a fault of creation, and returns the unconfirmed batch.
func (s *scene) sendInto(fault claudetest.Fault) int64 {
	s.t.Helper()
	s.fake.Fail(claudetest.Create, fault)
	s.agree()
	if s.stepError() == nil {
		s.t.Fatal("the fault went unnoticed")
	}
	return s.progress().Batches[0].ID
}

func TestPromise5WhatMayHaveBeenBilledWaitsForHerConsent(t *testing.T) {
	for _, fault := range []claudetest.Fault{claudetest.Overloaded, claudetest.Dropped, claudetest.Redirected, claudetest.LostBesideStranger} {
		t.Run(string(fault), func(t *testing.T) {
			s := newScene(t, 4)
			ceiling := s.estimate(Scope{}).Models[0].CeilingUSD
			id := s.sendInto(fault)
			s.must(s.SetLimits(t.Context(), Limits{MonthlyUSD: 8, AutoSend: true}))
			s.step()
			s.agree()
			s.fails(shop.UncertainBatch, s.follow())
			if unconfirmed := s.progress().UnconfirmedBatches(); len(s.fake.Bill()) > 0 || unconfirmed.Texts != 4 || !near(unconfirmed.TwiceUSD, ceiling) {
				t.Fatalf("billed %v, with %+v", s.fake.Bill(), unconfirmed)
			}
			s.must(s.Resend(t.Context(), id))
			s.must(s.Resend(t.Context(), id)) // a double click
			s.must(s.follow(id))
			s.wantPaidOnce(4)
		})
	}
}

func TestPromise5ResendingWaitsForARunningCandidate(t *testing.T) {
	s := newScene(t, 4)
	s.fake.RunFor(time.Hour)
	id := s.sendInto(claudetest.StoredThenDropped)
	s.fails(shop.UncertainBatch, s.Resend(t.Context(), id))
	s.fake.Advance(time.Hour)
	s.must(s.Resend(t.Context(), id))
	s.must(s.follow(id))
	s.wantBatches(4)
	s.wantPaidOnce(4)
}

func TestAnotherProgramsBatchIsNeverCancelledOrKept(t *testing.T) {
	s := newScene(t, 4)
	s.fake.RunFor(time.Hour)
	s.sendInto(claudetest.LostBesideStranger)
	_, err := s.Cancel(t.Context())
	s.must(err)
	s.fake.Advance(time.Hour)
	if batch := s.step().Batches[0]; s.fake.Cancelled(0) || batch.RemoteID != "" || !batch.AwaitsOwner() {
		t.Errorf("cancelled: %v; on record: %+v", s.fake.Cancelled(0), batch)
	}
}

func TestABatchThatTurnsUpAfterResendingIsBooked(t *testing.T) {
	for timesPaid, leftAgain := range map[float64]bool{1: false, 2: true} {
		s := newScene(t, 4)
		id := s.sendInto(claudetest.StoredThenDropped)
		s.fake.Hide(true)
		s.must(s.Resend(t.Context(), id))
		if leftAgain {
			s.must(s.follow())
		}
		s.fake.Hide(false)
		if p := s.step(); !near(p.SpentUSD, timesPaid*4*answerUSD) || p.Labelled != 4 || p.Working {
			t.Errorf("paid %v times; on record: %+v", timesPaid, p)
		}
		s.wantSound()
	}
}

func TestPromise5ALostBatchIsBookedAndNeedsFreshConsent(t *testing.T) {
	for _, fault := range []claudetest.Fault{claudetest.NoFault, claudetest.StoredThenDropped} {
		s := newScene(t, 4)
		s.fake.Fail(claudetest.Create, fault)
		agreed := s.estimate(Scope{}).Models[0].BatchUSD
		s.agree()
		_ = s.stepError() // with the fault, her laptop goes to sleep with the batch unconfirmed
		s.fake.Advance(month)
		s.fails(shop.UncertainBatch, s.follow())
		s.agree()
		p := s.step()
		if p.Batches[0].State != shop.BatchLost || !near(p.SpentUSD, agreed) {
			t.Errorf("after a month: %+v", p)
		}
		s.wantBatches(4)
		s.must(s.follow(p.UnconfirmedBatches().Batches...))
		s.wantBatches(4, 4)
		s.wantSound()
	}
}

func TestAWrongClockNeitherLosesNorHidesABatch(t *testing.T) {
	for _, wrong := range []time.Duration{-2 * month, 2 * month} {
		s := newScene(t, 4)
		s.db.Now = func() time.Time { return time.Now().Add(wrong) }
		s.sendInto(claudetest.StoredThenDropped)
		s.restart()
		s.fake.Fail(claudetest.Results, claudetest.NotFound, claudetest.Empty)
		s.must(s.follow())
		s.wantPaidOnce(4)
	}
}

func TestAKeyOfAnotherWorkspaceProvesNothing(t *testing.T) {
	s := newScene(t, 4)
	id := s.sendInto(claudetest.StoredThenDropped)
	t.Setenv("ANTHROPIC_API_KEY", claudetest.OtherKey)
	s.fails(shop.BadKey, s.Resend(t.Context(), id))
	s.fails(shop.BadKey, s.follow(id))
	t.Setenv("ANTHROPIC_API_KEY", claudetest.Key)
	s.must(s.follow(id))
	s.wantPaidOnce(4)
}

// A process that dies just before a commit leaves the database as if that commit and all later ones had failed.
func TestPromise5DyingBeforeAnyCommitNeverPaysTwice(t *testing.T) {
	killed := errors.New("killed")
	for last := 0; ; last++ {
		s := newScene(t, 4)
		s.batchSize = 2
		s.fake.End(comment(1), "expired")
		s.fake.Fail(claudetest.Create, claudetest.RateLimited)
		s.agree()
		commits := 0
		s.db.BeforeCommit = func() error {
			commits++
			if commits > last {
				return killed
			}
			return nil
		}
		_ = s.follow() // fails wherever the kill finds it
		s.db.BeforeCommit = nil
		s.restart()
		s.wantSound()
		s.must(s.follow(s.progress().UnconfirmedBatches().Batches...))
		s.wantPaidOnce(4)
		if commits <= last {
			return
		}
	}
}
