package repeats_test

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/shop"
)

const oneMoreOrder = "W-904,2026-02-28 11:00:00,Bolillo,5,5500000004,\n"

// rosca is the copy of the burst's order of 300 pesos.
func (s testShop) rosca() repeats.Copy { return s.study().Repeated[1].Copies[0] }

func (s testShop) restore(c repeats.Copy) {
	s.t.Helper()
	s.must(repeats.DecideCopy(s.t.Context(), s.db, c.Import, c.Position, shop.IsReal))
}

func (s testShop) undo(record shop.Import) {
	s.t.Helper()
	_, err := s.db.Imports().Undo(s.t.Context(), record.ID)
	s.must(err)
}

func (s testShop) wantSum(record shop.Import, cents int64) {
	s.t.Helper()
	if record.SumCents != cents {
		s.t.Errorf("the receipt sums %d cents, want %d", record.SumCents, cents)
	}
}

func (s testShop) wantToClean(want string) {
	s.t.Helper()
	if got := fmt.Sprint(s.study().ToClean); got != "[{pedidos.csv "+want+"}]" {
		s.t.Errorf("rows to delete: %s, want %s", got, want)
	}
}

func TestTheNextReceiptSumsARestoredCopy(t *testing.T) {
	s := newShop(t)
	s.wantSum(s.take(burst), 32500)
	s.restore(s.rosca())
	s.wantSum(s.take(burst), 62500)
}

func TestTheNextReceiptLeavesOutWhatSheRuledACopy(t *testing.T) {
	s := newShop(t)
	sheet := noIDs + "2026-02-28 10:00:00,Concha,20,5500000001\n2026-02-28 10:00:09,Concha,20,5500000001\n"
	s.wantSum(s.take(sheet), 4000)
	s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{s.read().Suspects[0].ID}, shop.IsCopy))
	s.wantSum(s.take(sheet), 2000)
}

func TestAConfirmedCopyThatComesBackCancelledIsAskedAgain(t *testing.T) {
	s := newShop(t)
	const sheet = "Pedido,Fecha,Producto,Total,Estado\nW-1,2026-02-28,Concha,20,Pagado\nW-2,2026-02-28,Bolillo,5,Pagado\nW-1,2026-02-28,Concha,25,"
	s.take(sheet + "Pagado\n")
	c := s.study().Repeated[0].Copies[0]
	s.must(repeats.DecideCopy(t.Context(), s.db, c.Import, c.Position, shop.IsCopy))
	s.take(sheet + "Cancelado\n")
	if verdict := s.study().Repeated[0].Copies[0].Verdict; verdict != shop.Undecided {
		t.Errorf("the copy is %s", verdict)
	}
}

func TestUndoKeepsARestoredCopyThatAnEarlierFileHad(t *testing.T) {
	s := newShop(t)
	first := s.take(burst)
	later := s.take(burst + oneMoreOrder)
	s.restore(s.rosca())
	s.undo(later)
	s.wantSales(4, 62500)
	if verdict := s.rosca().Verdict; verdict != shop.IsReal {
		t.Errorf("the copy is %s", verdict)
	}
	s.undo(first)
	s.wantSales(0, 0)
}

func TestARestoreCanBeTakenBack(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	s.restore(s.rosca())
	moved := strings.Replace(burst, withIDs, withIDs+oneMoreOrder, 1)
	s.take(moved)

	s.must(repeats.DecideRestored(t.Context(), s.db, s.rosca().Line, shop.IsCopy))
	s.wantSales(4, 33000)
	s.wantToClean("4–5, 8")
	s.wantSum(s.take(moved), 33000)
	s.wantSales(4, 33000)

	s.must(repeats.DecideRestored(t.Context(), s.db, s.rosca().Line, shop.IsReal))
	s.wantSales(5, 63000)
}

func TestACopyThatIsACorrectionCountsInPlaceOfTheFirstRow(t *testing.T) {
	s := newShop(t)
	sheet := withIDs + `W-1,2026-02-28 09:00:00,Bolillo,5,,
W-2,2026-02-28 10:00:00,Pastel,450,,muy seco
W-3,2026-02-28 10:30:00,Concha,20,,
W-2,2026-02-28 11:00:00,Pastel,540,,
`
	apply := func() {
		c := s.study().Repeated[0].Copies[0]
		s.must(importer.New(s.db).ApplyCopy(t.Context(), c.Import, c.Position))
	}
	s.take(sheet)
	later := s.take(sheet + oneMoreOrder)
	apply()
	s.wantSales(4, 57000)
	s.wantToClean("3")

	s.undo(later)
	s.wantSales(3, 56500)
	if again := s.take(sheet); again.Updated != 0 || again.SumCents != 56500 {
		t.Errorf("the same file again: %+v", again)
	}
	s.wantToClean("3")
	if c := s.study().Repeated[0].Copies[0]; c.Verdict != shop.IsCopy {
		t.Errorf("she is asked again about %+v", c)
	}

	apply() // she changes her mind
	s.wantSales(3, 47500)
	s.wantToClean("5")
}
