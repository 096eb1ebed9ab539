package importer_test

import "testing"

func TestAChargeThatFollowsItsReversalCounts(t *testing.T) {
	const (
		top      = "Pedido,Fecha,Total\n"
		charge   = "A1,2026-03-13 15:10,16\n"
		reversal = "A1,2026-03-13 15:19,-16\n"
		again    = "A1,2026-03-13 15:28,16\n"
		inApril  = "A1,2026-04-14,18\nA2,2026-04-14,0\n"
	)
	for _, c := range []struct {
		name  string
		files []string
		cents int64
	}{
		{"in one file", []string{charge + reversal + again}, 1600},
		{"the newest first", []string{again + reversal + charge}, 1600},
		{"with no times", []string{"A1,2026-03-13,16\nA1,2026-03-13,-16\nA1,2026-03-13,16\n"}, 1600},
		{"for another amount", []string{charge + reversal + "A1,2026-03-14,20\n"}, 2000},
		{"in a longer file, twice", []string{charge + reversal, charge + reversal + again, charge + reversal + again}, 1600},
		{"and is then copied", []string{charge + reversal + again + again}, 1600},
		{"but not a copy before it", []string{charge + charge + reversal}, 0},
		{"but not after a partial refund", []string{charge + "A1,2026-03-13 15:19,-6\n" + again}, 1000},
		{"in the next file", []string{charge + reversal + "A2,2026-04-14,0\nA3,2026-04-14,0\n", inApril + "A3,2026-04-14,0\n"}, 1800},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newShop(t)
			for _, rows := range append(c.files, c.files[0]) {
				s.importCSV(top + rows)
			}
			if got := s.totals().TotalCents; got != c.cents {
				t.Errorf("the total is %d, want %d", got, c.cents)
			}
		})
	}
}
