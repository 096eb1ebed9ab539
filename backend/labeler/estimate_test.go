package labeler

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/shop"
)

// assumedInput is the tokens of a short comment's request, going by the text that she is shown.
func (s *scene) assumedInput() float64 {
	s.t.Helper()
	shown, err := s.Outgoing(s.t.Context(), Scope{}, 0, 0)
	s.must(err)
	return 100 + float64(len(shown.Instructions+shown.Schema+"<comment></comment>"))/3
}

func TestPromise5ThePriceComesFirstWithNoKeyOrNetwork(t *testing.T) {
	s := newScene(t, 1000)
	s.fake.Close()
	t.Setenv("ANTHROPIC_API_KEY", "")
	haiku := s.estimate(Scope{}).Models[0]
	standard := 1000 * (s.assumedInput()*0.1 + 120*0.5) / 1e6
	if !near(haiku.StandardUSD, standard) || !near(haiku.BatchUSD, standard/2) || haiku.CeilingUSD < 0.4 || haiku.Basis != Assumed {
		t.Errorf("got %+v", haiku)
	}

	s.exec("UPDATE texts SET body = ? WHERE id = 1", strings.Repeat("a", 5000))
	if long := s.estimate(Scope{}).Models[0]; !near(long.StandardUSD, standard+(2000-120)/3.0*(0.1+0.5)/1e6) {
		t.Errorf("with one long comment: %+v", long)
	}
	given, err := s.Estimate(t.Context(), Scope{}, Tokens{Input: 1000, Output: 100})
	s.must(err)
	if opus := given.Models[2]; !near(opus.StandardUSD, 6) || opus.Basis != Given {
		t.Errorf("with given tokens: %+v", opus)
	}
}

func TestATrialIsSpreadEvenlyAndRedoesTheEstimate(t *testing.T) {
	s := newScene(t, 1000)
	s.must(s.Consent(t.Context(), Job{Scope: Scope{Limit: 100}}))
	s.must(s.follow())
	s.wantPaidOnce(100)
	if got := s.column("SELECT DISTINCT count(*) FROM claude_labels GROUP BY (text_id - 1) / 100"); !slices.Equal(got, []string{"10"}) {
		t.Errorf("the tenths of the history gave %v texts each", got)
	}
	rest := s.estimate(Scope{})
	if haiku := rest.Models[0]; haiku.Basis != Measured || !near(haiku.BatchUSD, 900*answerUSD) || rest.Models[1].Basis != Assumed {
		t.Errorf("got %+v", rest.Models[:2])
	}
	if all := s.estimate(Scope{Limit: 5000}); all.Requests != 900 {
		t.Errorf("a limit above what is left selects %d", all.Requests)
	}
}

func TestEveryBuiltInModelTakesOurRequest(t *testing.T) {
	s := newScene(t, 5)
	for _, model := range s.estimate(Scope{}).Models {
		s.must(s.Consent(t.Context(), Job{Model: model.ID, Scope: Scope{Limit: 1}}))
		s.must(s.follow())
		if cost := s.progress().Batches[0].CostUSD; cost < answerUSD {
			t.Errorf("%s cost %v", model.ID, cost)
		}
	}
}

func TestHerPricesServeNewBatchesOnly(t *testing.T) {
	s := newScene(t, 4)
	s.must(s.Consent(t.Context(), Job{Scope: Scope{Limit: 2}}))
	s.step()
	hers := Prices{PesosPerUSD: 20, Models: []Price{{ID: "claude-haiku-5-5", InputUSD: 1, OutputUSD: 5}}}
	s.must(s.SetPrices(t.Context(), hers))
	s.step()
	s.wantPaidOnce(2)
	e := s.estimate(Scope{})
	if !near(e.Models[0].BatchUSD, 20*answerUSD) || len(e.Models) != 5 || e.PricesAsOf != time.Now().Format(time.DateOnly) {
		t.Errorf("got %+v", e)
	}
	for _, bad := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		hers.Models[0].InputUSD = bad
		s.fails(shop.Usage, s.SetPrices(t.Context(), hers))
	}
	s.fails(shop.Usage, s.SetLimits(t.Context(), Limits{MonthlyUSD: math.NaN()}))
}

func TestBatchesKeepTheCeilingWithinTheBudget(t *testing.T) {
	s := newScene(t, 40)
	s.must(s.SetLimits(t.Context(), Limits{MonthlyUSD: 0.001}))
	s.fails(shop.OverBudget, s.Consent(t.Context(), Job{}))

	s.must(s.SetLimits(t.Context(), Limits{MonthlyUSD: 0.0045}))
	s.agree()
	s.step()
	s.wantBatches(9)
	s.agree() // the same job again, with its own batch holding the budget
	for working := true; working; working = s.step().Working {
		budget, err := s.Budget(t.Context())
		s.must(err)
		if budget.ReservedUSD == 0 || budget.SpentUSD+budget.ReservedUSD > budget.MonthlyUSD {
			t.Fatalf("under way with %+v", budget)
		}
	}
	s.wantPaidOnce(40)
}

func TestAJobOutOfBudgetWaitsForTheServicesNextMonth(t *testing.T) {
	s := newScene(t, 10)
	s.fake.Use(1400, 120)
	s.must(s.SetLimits(t.Context(), Limits{MonthlyUSD: 0.001}))
	s.agree()
	s.fails(shop.OverBudget, s.follow())
	sent := s.fake.Sizes()

	s.db.Now = func() time.Time { return time.Now().AddDate(1, 0, 0) } // a wrong clock renews nothing
	s.restart()
	s.fails(shop.OverBudget, s.follow())
	s.wantBatches(sent...)

	s.fake.Advance(32 * 24 * time.Hour)
	s.must(s.follow())
	if bill := s.fake.Bill(); len(bill) != 10 {
		t.Errorf("the bill is %v", bill)
	}
	s.wantSound()
}
