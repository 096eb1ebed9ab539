package importer_test

import (
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// salesAndCatering is a month's book: a tab that totals 200, and one with other headers and products that totals 900.
func salesAndCatering(s *testShop, month string) importer.File {
	s.t.Helper()
	return s.bookOf(
		bookTab{"Sheet1", [][]any{{"Fecha", "Producto", "Total"}, {month + "-13", "Concha", 80}, {month + "-14", "Dona", 120}}},
		bookTab{"Eventos", [][]any{{"Día", "Concepto", "Monto"}, {month + "-15", "Mesa de postres", 900}}},
	)
}

func TestHerAnswerAboutATabHoldsNextMonth(t *testing.T) {
	for i, cents := range []int64{200_00, 1100_00} {
		s := newShop(t)
		march, april := salesAndCatering(s, "2026-03"), salesAndCatering(s, "2026-04")
		preview, err := s.Preview(t.Context(), march, importer.Options{})
		if err != nil || len(preview.Doubts) != 1 || preview.Doubts[0].About != shop.AboutSheets {
			t.Fatalf("the doubts are %+v: %v", preview.Doubts, err)
		}
		answer := preview.Doubts[0].Answers[i]
		if stored := s.importFile(march, answer.Options); answer.SumCents != cents || stored.SumCents != cents {
			t.Errorf("the answer promised %d and stored %d, want %d", answer.SumCents, stored.SumCents, cents)
		}
		if next := s.importFile(april, importer.Options{Strict: true}); next.SumCents != cents {
			t.Errorf("April totals %d, want %d", next.SumCents, cents)
		}
	}
}
