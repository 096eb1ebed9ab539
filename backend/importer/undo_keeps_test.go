package importer_test

import (
	"maps"
	"slices"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
)

// classify pays the fake Claude for every comment.
func (s *testShop) classify() {
	s.t.Helper()
	claudetest.Start(s.t)
	claude := labeler.New(s.db, &keychain.Keychain{})
	s.must(claude.Consent(s.t.Context(), labeler.Job{}))
	_, err := claude.Follow(s.t.Context(), labeler.FollowOptions{Poll: 1})
	s.must(err)
}

func TestUndoKeepsPaidLabelsAndHerCorrections(t *testing.T) {
	for name, file := range map[string]string{
		"with ids":    header + "A1,2026-03-13,web,Concha,1,22,,muy rico\nA2,2026-03-14,web,Rol,1,38,,llegó tarde\n",
		"with no ids": "Fecha,Total,Comentario\n2026-03-13,22,muy rico\n2026-03-14,38,llegó tarde\n",
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.importCSV(file)
			s.classify()
			_, err := s.db.Corrections().Correct(t.Context(), shop.Correction{Line: 1, Label: shop.Label{Topic: shop.TopicPrice, Tone: shop.Negative}})
			s.must(err)
			labelled := s.lines()
			if labelled[0].LabelledBy != "owner" || labelled[1].LabelledBy != "claude" {
				t.Fatalf("got %v", labelled)
			}
			s.undo()
			s.expectLines(nil)
			s.importCSV(file)
			s.expectLines(labelled)
		})
	}
}

func TestUndoDropsTheCommentsThatNobodyPaidFor(t *testing.T) {
	s := newShop(t)
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,,muy rico\n")
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,,ya no tanto\n")
	s.undo()
	texts := map[string]bool{}
	s.must(s.db.Lines().EachText(t.Context(), func(_ int64, body string) { texts[body] = true }))
	if got := slices.Collect(maps.Keys(texts)); !slices.Equal(got, []string{"muy rico"}) {
		t.Errorf("got %q", got)
	}
}

func TestUndoBringsBackNothingErased(t *testing.T) {
	const neighbour = "A2,2026-03-14,web,Rol,1,38,5500000013,todo bien\n"
	s := newShop(t)
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,5500000012,alérgica al zarzaparrillo\n" + neighbour)
	s.importCSV(header + "A1,2026-03-13,web,Concha,2,44,5500000012,también al tejocote\n" + neighbour)
	_, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: "5500000012"})
	s.must(err)
	s.undo()
	if got, want := s.totals(), (shop.Totals{Orders: 2, Lines: 2, TotalCents: 6000, Comments: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if line := s.lines()[0]; line.Customer != "" || line.Comment != "" {
		t.Errorf("got %+v", line)
	}
	s.neverWrote("zarzaparrillo", "tejocote")
}

func TestUndoKeepsHerWordOnAnEarlierSuspect(t *testing.T) {
	const original = header + "A1,2026-03-13,web,Concha,1,22,,\n"
	s := newShop(t)
	s.importCSV(original + "A2,2026-03-13,web,Concha,1,22,,\n")
	s.must(s.db.Repeats().Suspect(t.Context(), []shop.SuspectLine{{Line: 2, Suspect: 2, Like: 1, Kind: "another_id"}}))
	s.importCSV(original + "A2,2026-03-13,tienda,Concha,1,22,,\n")
	s.must(s.db.Repeats().DecideSuspects(t.Context(), []int64{2}, shop.IsCopy))
	s.undo()
	if got, want := s.totals(), (shop.Totals{Orders: 1, Lines: 1, TotalCents: 2200}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestARestoredCopyGoesOnlyWithItsOwnImport(t *testing.T) {
	const row = "A1,2026-03-13,web,Concha,1,22,,\n"
	s := newShop(t)
	copied := s.importCSV(header + row + row)
	s.importCSV(header + "A1,2026-03-13,web,Concha,2,44,,\n")
	s.must(s.db.Repeats().DecideCopy(t.Context(), copied.ID, 1, shop.IsReal))
	s.undo()
	if got, want := s.totals(), (shop.Totals{Orders: 2, Lines: 2, TotalCents: 4400}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	s.undo()
	s.expectLines(nil)
}
