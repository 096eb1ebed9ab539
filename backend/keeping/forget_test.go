package keeping_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestForgetLeavesNoByteOfHersAndEverySale(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder, "A3,2026-03-15,Bolillo,5,5500000012,", "A5,2026-03-16,Rol,30,5500000014,")
	first := s.totals()
	last := s.importRows(withPhones, otherOrder,
		"A1,2026-03-13,Concha,25,5500000012,ya no me hace daño el zarzaparrillo",
		"A1,2026-03-13,Concha,25,5500000012,otra vez sin zarzaparrillo",
		"A3,2026-03-15,Bolillo,5,5500000012,",
		"A4,2026-03-16,Rol,uno de zarzaparrillo,5500000012,",
		"A5,2026-03-16,Rol,30,5500000014,")
	if last.Updated != 1 || last.Copies != 1 || last.Rejected != 1 {
		t.Fatalf("the scene lacks an undo record, a copy or a reject: %+v", last.Counts)
	}
	_, err := s.db.SafetyCopy(t.Context(), "before")
	s.must(err)
	if found := s.holding(herWord); len(found) < 2 {
		t.Fatalf("before the erasure, her words are only in %v", found)
	}
	want := s.totals()
	want.Comments--
	found, err := keeping.FindCustomer(t.Context(), s.db, keeping.Person{Phone: herPhone})
	s.must(err)

	forgotten := s.forget()
	if hers := (shop.CustomerCounts{Orders: 2, Comments: 1}); found != hers || forgotten.CustomerCounts != hers || len(forgotten.DeletedCopies) > 0 {
		t.Errorf("found %+v and took %+v, want %+v", found, forgotten, hers)
	}
	s.wantGone()
	if got := s.totals(); got != want {
		t.Errorf("the totals are %+v, want %+v", got, want)
	}
	if found := s.holding("todo muy rico"); len(found) != 2 {
		t.Errorf("the other customer is in %v, want the database and its copy", found)
	}

	s.undo()
	s.wantGone()
	s.wantComments("todo muy rico")
	if got := s.totals(); got.TotalCents != first.TotalCents {
		t.Errorf("after the undo the sales are %d, want %d", got.TotalCents, first.TotalCents)
	}
}

func TestATextThatAnotherAlsoWroteStaysForThem(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, "A1,2026-03-14,Concha,20,5500000012,todo muy rico", otherOrder)
	s.forget()
	s.wantGone()
	s.wantComments("todo muy rico")
	s.importRows(withoutPhones, "A1,2026-03-14,Concha,20,todo muy rico", "A2,2026-03-14,Rol,30,todo muy rico")
	s.wantComments("todo muy rico")
}

func TestSearchNoLongerFindsHer(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	engine := insights.New(s.db)
	matches := func() int {
		page, err := engine.Comments(t.Context(), insights.Filter{Search: herWord}, 0, 10)
		s.must(err)
		return page.Total
	}
	before := matches()
	s.forget()
	if after := matches(); before != 1 || after != 0 {
		t.Errorf("search finds %d before and %d after, want 1 and 0", before, after)
	}
}

func TestABatchInFlightIsStillCollected(t *testing.T) {
	s, fake := newErasing(t), claudetest.Start(t)
	s.importRows(withPhones, herOrder, otherOrder)
	labels := labeler.New(s.db, &keychain.Keychain{})
	fake.RunFor(time.Hour)
	s.must(labels.Consent(t.Context(), labeler.Job{}))
	sent, err := labels.Step(t.Context())
	s.must(err)

	s.forget()
	fake.Advance(2 * time.Hour)
	got, err := labels.Step(t.Context())
	s.must(err)
	if sent.InFlight != 2 || got.Labelled != 1 || got.Working || got.SpentUSD == 0 || !slices.Equal(fake.Sizes(), []int{2}) {
		t.Errorf("sent %d in batches of %v, and ended with %+v", sent.InFlight, fake.Sizes(), got)
	}
	s.wantGone()
}

func TestASafetyCopyThatCannotBeCleanedIsDeleted(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	path, err := s.db.SafetyCopy(t.Context(), "before")
	s.must(err)
	s.must(os.WriteFile(path, []byte("not a database, but it says "+herWord), 0o600))
	if got := s.forget().DeletedCopies; !slices.Equal(got, []string{filepath.Base(path)}) {
		t.Errorf("deleted %v, want %s", got, path)
	}
	s.wantGone()
}

func TestAnErasureCutShortIsFinishedOnOpening(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	_, err := s.db.SafetyCopy(t.Context(), "before")
	s.must(err)
	customer, err := keeping.Pseudonym(t.Context(), s.db, herPhone)
	s.must(err)
	s.must(keeping.Erase(t.Context(), s.db, shop.Erased{Customers: []string{customer}}))
	s.reopen()
	s.wantGone()
}

func TestAFailedErasureTakesNothing(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	if _, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: "Lupita"}); shop.CodeOf(err) != shop.Usage {
		t.Errorf("with no phone: %v", err)
	}
	release, err := s.db.Lock(store.Importing)
	s.must(err)
	if _, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: herPhone}); shop.CodeOf(err) != shop.Busy {
		t.Errorf("beside an import: %v", err)
	}
	release()
	s.db.BeforeCommit = func() error { return errors.New("power cut") }
	if _, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: herPhone}); err == nil {
		t.Error("a failed commit went unreported")
	}
	s.wantComments("soy alérgica al zarzaparrillo", "todo muy rico")
}
