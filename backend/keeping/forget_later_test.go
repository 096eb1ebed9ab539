package keeping_test

import (
	"errors"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

func TestLaterFilesDoNotBringHerBack(t *testing.T) {
	whole := []string{withPhones, herOrder, otherOrder}
	noPhones := []string{withoutPhones, "A1,2026-03-13,Concha,20,soy alérgica al zarzaparrillo", "A2,2026-03-14,Rol,30,todo muy rico"}
	noIDs := []string{withoutIDs, "2026-03-13,Concha,20,5500000012,soy alérgica al zarzaparrillo", "2026-03-14,Rol,30,5500000013,todo muy rico"}
	neither := []string{withNeither, "2026-03-13,Concha,20,soy alérgica al zarzaparrillo", "2026-03-14,Rol,30,todo muy rico"}
	for name, c := range map[string]struct {
		before, after []string
		undone        bool
	}{
		"sorted anew":              {before: whole, after: []string{withPhones, otherOrder, herOrder}},
		"with no phones":           {before: whole, after: noPhones},
		"with no phones, reworded": {before: whole, after: []string{withoutPhones, "A1,2026-03-13,Concha,20,nada de zarzaparrillo", noPhones[2]}},
		"with no phones or dates":  {before: whole, after: []string{"Pedido,Producto,Total,Comentario", "A1,Concha,20,soy alérgica al zarzaparrillo", "A2,Rol,30,todo muy rico"}},
		"after an undo":            {before: whole, after: noPhones, undone: true},
		"with no ids":              {before: noIDs, after: noIDs},
		"with no ids or phones":    {before: noIDs, after: neither, undone: true},
		"with phones at last":      {before: noPhones, after: whole},
		"with her first order":     {before: []string{withPhones, otherOrder}, after: whole},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newErasing(t)
			s.importRows(c.before...)
			s.forget()
			if c.undone {
				s.undo()
			}
			s.importRows(c.after...)
			s.wantGone()
			s.wantComments("todo muy rico")
			if got := s.totals(); got.Orders != 2 || got.TotalCents != 5000 {
				t.Errorf("the totals are %+v, want 2 orders and 5000", got)
			}
		})
	}
}

func TestAPausedImportDoesNotBringHerBack(t *testing.T) {
	s := newErasing(t)
	sheet := []string{withPhones, "A1,2026-03-13,Concha,20,5500000012,", otherOrder,
		"A1,2026-03-13,Bolillo,5,,soy alérgica al zarzaparrillo", "A3,2026-03-15,Rol,30,5500000012,sin zarzaparrillo"}
	s.takeSome(2, sheet...)
	s.forget()
	s.importRows(sheet...)
	s.wantGone()
	s.wantComments("todo muy rico")
	if got := s.totals().TotalCents; got != 8500 {
		t.Errorf("the sales are %d, want 8500", got)
	}
}

func TestAnImportThatDiesAfterShowingACommentToBeHersStillErasesIt(t *testing.T) {
	s := newErasing(t)
	s.importRows(withoutPhones, "A1,2026-03-13,Concha,20,soy alérgica al zarzaparrillo")
	s.forget()
	dieAfterCommit := importer.Run{Progress: func(record shop.Import) {
		if record.Chunks > 0 {
			s.db.BeforeCommit = func() error { return errors.New("power cut") }
		}
	}}
	file := importer.InMemory("pedidos.csv", []byte(withPhones+"\n"+herOrder))
	if _, err := importer.New(s.db).Import(t.Context(), file, importer.Options{}, dieAfterCommit); err == nil {
		t.Fatal("the import outlived the cut")
	}
	s.db.BeforeCommit = nil
	s.reopen()
	s.wantGone()
	s.undo()
	s.wantComments()
}

// With a single trace, an import hashes every row that has no phone.
func TestImportsLeaveNoTracesWhileNobodyIsErased(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	erased, err := s.db.Erasures().All(t.Context())
	s.must(err)
	if len(erased.Traces) > 0 {
		t.Errorf("the traces are %v", erased.Traces)
	}
}
