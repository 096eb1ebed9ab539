package insights_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/shop"
)

// duringImport calls ask between the two chunks of a file.
func (s *busyShop) duringImport(ask func()) {
	file := importer.InMemory("otra.csv", []byte("Pedido,Fecha,Total,Comentario\nN1,2025-03-01,20,Nueva\nN2,2025-03-02,30,Otra nueva\n"))
	options := importer.Options{Source: "Otra", ChunkRows: 1}
	asked := false
	must(importer.New(s.db).Import(s.Context(), file, options, importer.Run{Progress: func(progress shop.Import) {
		if progress.Rows == 1 && !asked {
			asked = true
			ask()
		}
	}}))
	if !asked {
		s.Fatal("the import did not stop between its chunks")
	}
}

func TestWhatWasTakenOutIsNotShownDuringTheNextImport(t *testing.T) {
	forget := func(s *busyShop) error {
		_, err := keeping.Forget(s.Context(), s.db, keeping.Person{Phone: "5599990012"})
		return err
	}
	for name, takeOut := range map[string]func(*busyShop) error{
		"undo":    (*busyShop).undo,
		"restore": (*busyShop).restore,
		"erasure": forget,
		"erasure of someone who is already on record": func(s *busyShop) error {
			must(s.writer.ExecContext(s.Context(), "INSERT INTO erasures (customer, erased_at) SELECT customer, '' FROM lines WHERE number = 'Z1'"))
			s.write("corrections", "SELECT 1")
			s.answers(s.engine)
			return forget(s)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newBusyShop(newScene(t, ""), 1)
			must(0, s.addRows())
			s.backUp()
			s.sheet = append(s.sheet, []string{"Z1", "2025-03-13", "Roma", "Concha", "20", "5599990012", "", "zarzaparrillo"})
			must(0, s.importSheet(importer.KeepAbsent))
			s.answers(s.engine)
			must(0, takeOut(s))
			s.duringImport(func() {
				if page := s.comments(insights.Filter{Search: "zarzaparrillo"}); page.Total > 0 {
					t.Fatalf("search finds %+v", page.Comments)
				}
				if diff := cmp.Diff(s.answers(insights.New(s.db)), s.answers(s.engine)); diff != "" {
					t.Error(diff)
				}
			})
		})
	}
}

func TestLabelsThatArriveDuringAnImportAreAllThereAfterIt(t *testing.T) {
	s := newBusyShop(newScene(t, ""), 1)
	must(0, s.addRows())
	s.answers(s.engine)
	must(0, s.renameSource())
	s.duringImport(func() {
		must(0, s.applyRules())
		must(0, s.askClaude())
		if !s.comments(insights.Filter{}).Stale {
			t.Error("the orders were read again")
		}
	})
	if diff := cmp.Diff(s.answers(insights.New(s.db)), s.answers(s.engine)); diff != "" {
		t.Error(diff)
	}
}
