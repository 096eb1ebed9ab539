package labeler

import (
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// sample opens the sample's data beside the scene's, with the same service.
func (s *scene) sample(comments int) *scene {
	s.t.Helper()
	db, err := store.Open(s.t.Context(), s.SampleFolder())
	s.must(err)
	s.t.Cleanup(func() { s.must(db.Close()) })
	sample := &scene{Labeler: s.ForSample(db), t: s.t, fake: s.fake}
	sample.stock(comments)
	return sample
}

func TestHerLaterBatchesCountWhatTheSampleSpent(t *testing.T) {
	hers := newScene(t, 1)
	hers.must(hers.SetLimits(t.Context(), Limits{MonthlyUSD: hers.estimate(Scope{}).Models[0].CeilingUSD + answerUSD/2}))
	hers.agree()

	sample := hers.sample(1)
	sample.agree()
	sample.step()
	if p := hers.step(); p.Halt != shop.HaltOverBudget {
		t.Errorf("beside the sample's reserve: %+v", p)
	}
	sample.step()
	hers.fails(shop.OverBudget, hers.follow())
	hers.wantBatches(1)
	if own, its := hers.estimate(Scope{}).Budget, sample.estimate(Scope{}).Budget; own != its || !near(own.SpentUSD, answerUSD) {
		t.Errorf("her budget is %+v, and the sample's %+v", own, its)
	}
}

func TestTheSampleHasHerPricesAndSpendingButNotHerAutoSend(t *testing.T) {
	hers := newScene(t, 1)
	sample := hers.sample(1)
	hers.agree()
	hers.must(hers.follow())
	prices, err := hers.Prices(t.Context())
	hers.must(err)
	prices.PesosPerUSD = 99
	hers.must(hers.SetPrices(t.Context(), prices))
	hers.must(hers.SetLimits(t.Context(), Limits{MonthlyUSD: 1, AutoSend: true}))

	sample.step()
	hers.wantBatches(1)
	if estimate := sample.estimate(Scope{}); estimate.PesosPerUSD != 99 || !near(estimate.Budget.LeftUSD, 1-answerUSD) {
		t.Errorf("the sample's estimate is %+v", estimate)
	}
}

func TestTheSampleWaitsForWorkOnEitherFolder(t *testing.T) {
	hers := newScene(t, 0)
	sample := hers.sample(0)
	for _, db := range []*store.DB{hers.db, sample.db} {
		release, err := db.Lock(store.Labelling)
		hers.must(err)
		sample.fails(shop.Busy, sample.stepError())
		release()
	}
	sample.step()
}

func TestAnUnreadableSampleIsNotTakenForNoSpending(t *testing.T) {
	s := newScene(t, 1)
	s.must(os.Mkdir(s.SampleFolder(), 0o700))
	s.must(os.WriteFile(filepath.Join(s.SampleFolder(), "tanda.db"), []byte("no longer a database"), 0o600))
	if err := s.Consent(t.Context(), Job{}); err == nil {
		t.Error("a job was accepted with the budget unknown")
	}
	s.must(os.RemoveAll(s.SampleFolder()))
	s.agree()
}
