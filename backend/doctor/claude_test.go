package doctor

import (
	"math"
	"path/filepath"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/labeler"
	"tanda/backend/shop"
)

const answerUSD = (claudetest.InputTokens*0.05 + claudetest.OutputTokens*0.25) / 1e6

func (s *scene) offer() labeler.ProbeOffer {
	s.t.Helper()
	return *s.wantRun(Batch, Skipped, shop.ConsentNeeded, "Only a real request").Offer
}

func (s *scene) wantMoney(batches int, spent, reserved float64) {
	s.t.Helper()
	budget, err := s.Labeler.Budget(s.t.Context())
	must(s.t, err)
	if sent := len(s.claude.Sizes()); sent != batches || math.Abs(budget.SpentUSD-spent)+math.Abs(budget.ReservedUSD-reserved) > 1e-12 {
		s.t.Fatalf("%d batches and %+v, want %d, %v spent and %v reserved", sent, budget, batches, spent, reserved)
	}
	if breaches, err := s.DB.Check(s.t.Context()); err != nil || len(breaches) > 0 {
		s.t.Fatal(breaches, err)
	}
}

func TestAnOfferIsPaidForOnce(t *testing.T) {
	s := newScene(t)
	offer := s.offer()
	s.wantMoney(0, 0, 0)
	for range 2 {
		s.want(s.SendProbe(t.Context(), offer), Passed, "", "It cost 0.000021 USD")
	}
	s.wantMoney(1, answerUSD, 0)

	next := *s.wantRun(Batch, Passed, "", "Haiku").Offer
	if offer.Again || !next.Again {
		t.Errorf("the offers are %+v and %+v", offer, next)
	}
	s.want(s.SendProbe(t.Context(), next), Passed, "", "")
	s.wantMoney(2, 2*answerUSD, 0)
}

func TestASlowProbeIsCollectedByOrdinaryWorkAndStaysOutOfIt(t *testing.T) {
	s := newScene(t)
	s.claude.RunFor(time.Hour)
	offer := s.offer()
	for range 2 {
		s.want(s.SendProbe(t.Context(), offer), Waiting, "", "an hour")
	}
	s.wantMoney(1, 0, offer.CeilingUSD)
	s.claude.Fail(claudetest.Get, claudetest.Overloaded)
	s.want(s.FollowProbe(t.Context()), Waiting, "", "cannot answer")

	s.claude.Fail(claudetest.Get, claudetest.Overloaded)
	if p, err := s.Labeler.Step(t.Context()); err != nil || p.Working || p.InFlight > 0 || len(p.Batches) > 0 {
		t.Fatalf("the probe shows in the work on comments: %+v, %v", p, err)
	}
	s.claude.Advance(time.Hour)
	p, err := s.Labeler.Step(t.Context())
	must(t, err)
	s.wantMoney(1, answerUSD, 0)
	estimate, err := s.Labeler.Estimate(t.Context(), labeler.Scope{}, labeler.Tokens{})
	if err != nil || p.Labelled > 0 || estimate.Models[0].Basis != labeler.Assumed {
		t.Errorf("the probe counts as a comment: %+v, %+v, %v", p, estimate.Models[0], err)
	}
	s.wantRun(Batch, Passed, "", "")
}

func TestAProbeWhoseReplyWasLostIsFoundAndNotSentAgain(t *testing.T) {
	s := newScene(t)
	s.claude.RunFor(time.Hour)
	s.claude.Fail(claudetest.Create, claudetest.StoredThenDropped)
	offer := s.offer()
	s.want(s.SendProbe(t.Context(), offer), Waiting, "", "did not confirm")

	s.claude.Hide(true)
	again := *s.wantRun(Batch, Failed, shop.UncertainBatch, "cannot find it").Offer
	if !again.Again {
		t.Error("a probe that may have been paid for would be sent again unasked")
	}
	s.claude.Hide(false)
	s.claude.Advance(time.Hour)
	s.want(s.SendProbe(t.Context(), again), Passed, "", "")
	s.wantMoney(1, answerUSD, 0)
}

func TestAProbeThatFailsNamesItsCause(t *testing.T) {
	for ending, want := range map[string]struct {
		code  shop.Code
		said  string
		spent float64
	}{
		"no_credit":             {shop.NoCredit, "credit", 0},
		"own_limit":             {shop.NoCredit, "limit", 0},
		"expired":               {shop.ServiceFailed, "overloaded", 0},
		"not_found_error":       {shop.ServiceFailed, "cannot use that model", 0},
		"invalid_request_error": {shop.ServiceFailed, "Failed", 0},
		"nonsense":              {shop.ServiceFailed, "could not use the answer", answerUSD},
	} {
		t.Run(ending, func(t *testing.T) {
			s := newScene(t)
			offer := s.offer()
			s.claude.End(offer.Text, ending)
			next := *s.want(s.SendProbe(t.Context(), offer), Failed, want.code, want.said).Offer
			if next.Again != (want.spent > 0) {
				t.Errorf("the next offer is %+v", next)
			}
			s.wantMoney(1, want.spent, 0)
			s.want(s.SendProbe(t.Context(), next), Passed, "", "")
		})
	}
}

func TestAProbeThatFoundNoCreditDoesNotHoldUpHerComments(t *testing.T) {
	s := newScene(t)
	s.claude.RunFor(time.Hour)
	offer := s.offer()
	s.claude.End(offer.Text, "own_limit")
	s.want(s.SendProbe(t.Context(), offer), Waiting, "", "")
	s.claude.Advance(time.Hour)

	// She has raised her limit by the time that she agrees, and the probe's answer is collected after that.
	sheet := filepath.Join(t.TempDir(), "pedidos.csv")
	writeFile(t, sheet, "Pedido,Fecha,Total,Comentario\nA-1,2026-03-13,20,Muy rico\n")
	_, err := importer.New(s.DB).Import(t.Context(), importer.OnDisk(sheet), importer.Options{}, importer.Run{})
	must(t, err)
	must(t, s.Labeler.Consent(t.Context(), labeler.Job{}))
	if p, err := s.Labeler.Step(t.Context()); err != nil || p.Halt != "" || p.InFlight != 1 {
		t.Errorf("her comment did not leave: %+v, %v", p, err)
	}
	must(t, s.Labeler.Continue(t.Context()))
	s.wantRun(Batch, Failed, shop.NoCredit, "limit")
}

func TestAProbeLeavesOnlyAtTheAgreedPriceAndWithinTheBudget(t *testing.T) {
	s := newScene(t)
	offer := s.offer()
	s.claude.Fail(claudetest.Create, claudetest.NoCredit)
	s.want(s.SendProbe(t.Context(), offer), Failed, shop.NoCredit, "credit")

	must(t, s.Labeler.SetLimits(t.Context(), labeler.Limits{MonthlyUSD: offer.EstimateUSD}))
	s.want(s.SendProbe(t.Context(), offer), Failed, shop.OverBudget, "Raise the budget")

	prices, err := s.Labeler.Prices(t.Context())
	must(t, err)
	prices.Models[0].InputUSD *= 2
	must(t, s.Labeler.SetPrices(t.Context(), prices))
	s.want(s.SendProbe(t.Context(), offer), Failed, shop.ConsentNeeded, "price")
	s.wantMoney(0, 0, 0)
}

func TestAProbeSpeaksOnlyForItsWorkspace(t *testing.T) {
	s := newScene(t)
	s.want(s.SendProbe(t.Context(), s.offer()), Passed, "", "")
	t.Setenv("ANTHROPIC_API_KEY", claudetest.OtherKey)
	s.offer()
	t.Setenv("ANTHROPIC_API_KEY", claudetest.KeyWithNoWorkspace)
	s.wantRun(Key, Failed, shop.BadKey, "workspace")
	s.wantRun(Batch, Skipped, "", "once the key works")
}

func TestAProbeThatNobodyCollectedIsBookedAtItsEstimate(t *testing.T) {
	s := newScene(t)
	s.claude.RunFor(time.Hour)
	offer := s.offer()
	s.want(s.SendProbe(t.Context(), offer), Waiting, "", "")
	s.claude.Advance(shop.AnswerRetention + time.Hour)
	s.wantRun(Batch, Failed, shop.UncertainBatch, "29 days")
	if p, err := s.Labeler.Progress(t.Context()); err != nil || p.SpentUSD != offer.EstimateUSD || p.LeftUndone() != nil {
		t.Errorf("got %+v, %v", p, err)
	}
}
