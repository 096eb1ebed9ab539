package labeler

import (
	"strings"
	"testing"
	"time"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

func TestBatchesKeepTheEstimateThatSheAgreedTo(t *testing.T) {
	s := newScene(t, 9)
	s.batchSize, s.maxInFlight = 3, 3
	s.exec("UPDATE texts SET body = ? WHERE id = 8", strings.Repeat("a", 900))
	agreed := s.estimate(Scope{}).Models[0].BatchUSD
	s.agree()
	s.must(s.follow())
	s.wantPaidOnce(9)
	if p := s.progress(); !near(p.AgreedUSD, agreed) || near(p.SpentUSD, agreed) {
		t.Errorf("she agreed to %v; on record: %+v", agreed, p)
	}
}

func TestATextThatIsSentAgainFreeIsEstimatedOnce(t *testing.T) {
	s := newScene(t, 4)
	s.fake.End(comment(1), "expired", "expired")
	agreed := s.estimate(Scope{}).Models[0].BatchUSD
	s.agree()
	s.must(s.follow())
	if got := s.progress().AgreedUSD; !near(got, agreed) {
		t.Errorf("got %v, want %v", got, agreed)
	}
}

func TestAJobThatRunsFarPastItsPriceWaitsForHer(t *testing.T) {
	s := newScene(t, 130)
	s.fake.Use(300, 800)
	s.fake.RunFor(time.Hour)
	agreed := s.estimate(Scope{}).Models[2]
	s.must(s.Consent(t.Context(), Job{Model: agreed.ID}))
	s.step()
	s.step()
	s.wantBatches(trialSize) // a model that always thinks is tried first

	s.fake.Advance(time.Hour)
	s.fake.RunFor(0)
	s.fails(shop.ConsentNeeded, s.follow())
	s.must(s.Continue(t.Context())) // that is no agreement to a price
	s.restart()
	over := s.step().Overrun
	s.wantBatches(trialSize)
	if over == nil || over.Texts != 30 || !near(over.AgreedUSD, agreed.BatchUSD*30/130) || !near(over.EstimateUSD, 30*(300*2+800*10)/1e6) {
		t.Fatalf("got %+v", over)
	}

	s.must(s.AcceptOverrun(t.Context(), over.EstimateUSD))
	s.must(s.follow())
	s.wantBatches(trialSize, 30)
	s.wantSound()
}

func TestAPriceThatRoseAfterSheSawItIsNotWhatSheAgreedTo(t *testing.T) {
	s := newScene(t, 5)
	shown := s.estimate(Scope{}).Models[0]
	s.must(s.SetPrices(t.Context(), Prices{PesosPerUSD: 20, Models: []Price{{ID: shown.ID, InputUSD: 1, OutputUSD: 5}}}))
	s.must(s.Consent(t.Context(), Job{ShownUSD: shown.BatchUSD}))
	s.fails(shop.ConsentNeeded, s.follow())
	s.wantBatches()
}

func TestAJobAgreedToBeforeMentionsWaitsForTheNewPrice(t *testing.T) {
	s := newScene(t, 4)
	s.batchSize, s.maxInFlight = 2, 2
	s.agree()
	s.exec("UPDATE jobs SET text_usd = 0, surplus_usd = 0") // as in format 5
	s.fails(shop.ConsentNeeded, s.follow())
	s.wantBatches()
	over := s.progress().Overrun
	if !near(over.AgreedUSD, 4*0.0000275) {
		t.Errorf("got %+v", over)
	}
	s.must(s.AcceptOverrun(t.Context(), over.EstimateUSD))
	s.must(s.follow())
	s.wantPaidOnce(4)
	if s.progress().AgreedUSD == 0 {
		t.Error("its batches have no estimate")
	}
}

func TestTheCeilingHoldsIfEveryByteIsAToken(t *testing.T) {
	for _, body := range []string{"Bien", strings.Repeat("🥐", 120), strings.Repeat("&", 3000)} {
		s := newScene(t, 1)
		s.exec("UPDATE texts SET body = ?", body)
		s.must(DescribeShop(t.Context(), s.db, strings.Repeat("ñ", maxShopLength)))
		out, err := s.Outgoing(t.Context(), Scope{}, 0, 1)
		s.must(err)
		s.fake.Use(len(out.Instructions+out.Schema+out.Messages[0]), claude.MaxTokens)
		ceiling := s.estimate(Scope{}).Models[0].CeilingUSD
		s.agree()
		s.must(s.follow())
		if batch := s.progress().Batches[0]; batch.CostUSD > ceiling || !near(batch.CeilingUSD, ceiling) {
			t.Errorf("%.8s: she saw a ceiling of %v, and got %+v", body, ceiling, batch)
		}
	}
}
