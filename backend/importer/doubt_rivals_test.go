package importer_test

import (
	"fmt"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

const twoAmounts = "Fecha,Producto,Monto A,Monto B\n"

func TestARivalIsADoubtOnlyIfItChangesHerFigures(t *testing.T) {
	s := newShop(t)
	if got := outline(s.doubtsOf(twoAmounts+rowsOf(13, 22, "2026-03-#,Pay,1#.50,1#.50"), importer.Options{})); got != "" {
		t.Errorf("equal columns raised %q", got)
	}
	doubts := s.doubtsOf(twoAmounts+rowsOf(13, 22, "2026-03-#,Pay,1#.50,4#.00"), importer.Options{})
	if len(doubts) != 1 || doubts[0].About != "total" || len(doubts[0].Answers) != 2 {
		t.Fatalf("got %q", outline(doubts))
	}
	shown, other := doubts[0].Answers[0], doubts[0].Answers[1]
	if !shown.Current || other.Current || min(shown.SumCents, other.SumCents) != 118000 || max(shown.SumCents, other.SumCents) != 417500 {
		t.Errorf("got %+v and %+v", shown, other)
	}
}

func TestEitherAnswerHoldsForNextMonth(t *testing.T) {
	march, april := twoAmounts+rowsOf(13, 22, "2026-03-#,Pay,1#.50,4#.00"), twoAmounts+rowsOf(13, 22, "2026-04-#,Pay,1#.50,4#.00")
	for i := range 2 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			s := newShop(t)
			answer := s.doubtsOf(march, importer.Options{})[0].Answers[i]
			s.importFile(csvFile(march), answer.Options)
			s.importFile(csvFile(april), importer.Options{Unattended: true})
			if got := s.totals().TotalCents; got != 2*answer.SumCents {
				t.Errorf("two months came to %d, and the answer to %d", got, answer.SumCents)
			}
		})
	}
}

func TestImportingWithoutAnAnswerSettlesNothing(t *testing.T) {
	s := newShop(t)
	s.importCSV(twoAmounts + rowsOf(13, 22, "2026-03-#,Pay,1#.50,4#.00"))
	april := csvFile(twoAmounts + rowsOf(13, 22, "2026-04-#,Pay,1#.50,4#.00"))
	if _, err := s.Import(t.Context(), april, importer.Options{Unattended: true}, importer.Run{}); shop.CodeOf(err) != shop.InDoubt {
		t.Errorf("got %v", err)
	}
}

func TestAColumnThatSheNamedHasNoRivalLater(t *testing.T) {
	const twoDates = "Pedido,Fecha A,Fecha B,Total\n"
	march, april := twoDates+rowsOf(13, 22, "A#,2026-02-#,2026-03-#,100"), twoDates+rowsOf(13, 22, "B#,2026-03-#,2026-04-#,100")
	s := newShop(t)
	if len(s.doubtsOf(march, importer.Options{})) == 0 {
		t.Fatal("two dates raised no doubt")
	}
	s.importFile(csvFile(march), importer.Options{Columns: map[shop.Field]string{shop.FieldDate: "Fecha B"}})
	if got := outline(s.doubtsOf(april, importer.Options{})); got != "" {
		t.Errorf("next month raised %q", got)
	}
}
