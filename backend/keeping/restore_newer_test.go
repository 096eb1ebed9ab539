package keeping_test

import (
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

func TestAnOlderBackupDoesNotBringHerBack(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	backup := s.backup()
	s.forget()
	s.restore(backup)
	s.importRows(withPhones, herOrder, otherOrder, laterOrder)
	s.wantComments("todo muy rico", "llegó tarde")
	s.wantGone()
}

func TestAnErasureUnderAnotherKeyIsKeptByItsOrders(t *testing.T) {
	old, laptop := newErasing(t), newErasing(t)
	old.importRows(withPhones, herOrder, otherOrder)
	laptop.importRows(withPhones, herOrder, otherOrder)
	laptop.forget()
	if !laptop.restore(old.backup()).RecheckErasures {
		t.Error("she is not told to check")
	}
	laptop.wantComments("todo muy rico")
	laptop.wantGone()
}

func TestACopyUnderAnotherKeyDoesNotOutliveAnErasure(t *testing.T) {
	old, laptop := newErasing(t), newErasing(t)
	old.importRows(withPhones, otherOrder)
	laptop.importRows(withPhones, herOrder)
	laptop.restore(old.backup())
	laptop.forget()
	laptop.wantGone()
}

func TestTheBackupsErasuresReachWhatItReplaces(t *testing.T) {
	claudetest.Start(t)
	s, laptop := newErasing(t), newErasing(t)
	s.importRows(withPhones, herOrder)
	laptop.restore(s.backup())
	laptop.importRows(withPhones, laterOrder)
	laptop.send()
	laptop.collect()
	s.forget()
	laptop.restore(s.backup())
	laptop.wantGone()
	laptop.importRows(withPhones, laterOrder)
	laptop.wantLabelled(1)
}

func TestPromise5NothingIsPaidAgainAfterARestore(t *testing.T) {
	fake := claudetest.Start(t)
	s := newErasing(t)
	s.importRows(withPhones, herOrder)
	s.send()
	backup := s.backup()
	s.collect()
	s.must(s.db.Topics().Revise(t.Context(), func(p *shop.Prompt) error {
		p.Topics = append(p.Topics, shop.Topic{Key: "empaque", Name: "Empaque", Description: "cajas"})
		return nil
	}))
	s.importRows(withPhones, otherOrder)
	s.send()
	s.collect()
	s.importRows(withPhones, laterOrder)
	s.send()
	before := s.budget()

	for range 2 {
		s.restore(backup)
		if after := s.budget(); after != before || after.SpentUSD == 0 || after.ReservedUSD == 0 {
			t.Errorf("the budget went from %+v to %+v", before, after)
		}
	}
	s.wantComments(hersAlone)
	s.importRows(withPhones, laterOrder, otherOrder)
	s.send()
	s.collect()
	s.wantLabelled(3)
	s.wantSound()
	for text, times := range fake.Bill() {
		if times != 1 {
			t.Errorf("%q was paid for %d times", text, times)
		}
	}
}

func TestTwoComputersThatPaidForOneTextBothStayOnRecord(t *testing.T) {
	claudetest.Start(t)
	old, laptop := newErasing(t), newErasing(t)
	old.importRows(withPhones, herOrder, otherOrder)
	laptop.importRows(withPhones, laterOrder, otherOrder)
	old.send()
	laptop.send()
	laptop.restore(old.backup())
	laptop.collect()
	old.collect()
	laptop.wantLabelled(2)
	laptop.wantSound()
	if both, one := laptop.budget().SpentUSD, old.budget().SpentUSD; both <= one {
		t.Errorf("both batches cost %v, and one of them %v", both, one)
	}
}

func TestNothingActsByItselfAfterARestore(t *testing.T) {
	fake := claudetest.Start(t)
	s, laptop := newErasing(t), newErasing(t)
	s.importRows(withPhones, otherOrder)
	s.must(s.labeler().SetLimits(t.Context(), labeler.Limits{MonthlyUSD: 3, AutoSend: true}))
	s.must(s.labeler().Consent(t.Context(), labeler.Job{}))
	s.must(runner.Watch(t.Context(), s.db, t.TempDir()))
	s.must(runner.LastScheduledTick.Set(t.Context(), s.db, &runner.TickRecord{}))

	laptop.restore(s.backup())
	laptop.collect()
	watching, err := runner.Watched(t.Context(), laptop.db)
	s.must(err)
	tick, err := runner.LastScheduledTick.Get(t.Context(), laptop.db)
	s.must(err)
	if limits := laptop.budget().Limits; limits != (labeler.Limits{MonthlyUSD: 3}) || watching.Folder != "" || tick != nil || len(fake.Bill()) > 0 {
		t.Errorf("limits %+v, watching %q, last tick %v, bill %v", limits, watching.Folder, tick, fake.Bill())
	}
}
