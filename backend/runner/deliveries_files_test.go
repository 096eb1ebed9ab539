package runner

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestAnOrderThatComesBothWaysCountsOnce(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20", "2,2026-03-14,Bolillo,5")
	s.drain("id=1, date=2026-03-14, product=Concha, total=25", "id=2, date=2026-03-14, product=Flan, total=90", "id=3, date=2026-03-15, product=Pastel, total=400")
	s.wantLines("1 Concha 25", "2 Bolillo 5", "2 Flan 90", "3 Pastel 400") // the second 2 is another till's
	s.want("SELECT sum(counts_order) FROM lines", "4")

	s.importRows(importer.Options{Rows: shop.RowsAreLines}, "1,2026-03-14,Concha,25", "2,2026-03-14,Bolillo,5", "3,2026-03-15,Pastel,450", "3,2026-03-15,Vela,10")
	s.wantLines("1 Concha 25", "2 Bolillo 5", "2 Flan 90", "3 Pastel 450", "3 Vela 10")
	s.want("SELECT sum(counts_order) FROM lines", "4")
}

func TestASourceWhoseOrdersAllCameByWebhookIsStillKnown(t *testing.T) {
	s := newScene(t)
	s.drain("id=1, date=2026-03-14, product=Concha, total=20")
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20")
	s.importRows(importer.Options{Unattended: true}, "1,2026-03-14,Concha,20", "2,2026-03-14,Flan,90")
	s.wantLines("1 Concha 20", "2 Flan 90")
}

func TestUndoTakesHerLastFileAndLeavesWhatWasDelivered(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20", "2,2026-03-14,Bolillo,5")
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,21", "2,2026-03-14,Bolillo,6", "3,2026-03-14,Flan,90", "4,2026-03-14,Pay,80")
	s.drain("id=1, date=2026-03-14, product=Concha, total=22", "id=3, date=2026-03-14, product=Flan, total=90", "total=7, comment=Rico")
	if undo := s.undoLastFile(); undo.Import != 2 || undo.Removed != 1 || undo.Reverted != 1 {
		t.Errorf("undid %+v", undo)
	}
	s.wantLines("1 Concha 22", "2 Bolillo 5", "3 Flan 90", "7 Rico")
	s.undoLastFile()
	s.wantLines("1 Concha 22", "3 Flan 90", "7 Rico")
	if _, err := s.db.Imports().NextUndo(t.Context()); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("with only deliveries left, undo gave %v", err)
	}
}

func TestUndoDoesNotBringBackWhatWasDeliveredAnew(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20", "2,2026-03-15,Flan,90", "3,2026-03-16,Pay,80")
	s.importRows(importer.Options{Absent: importer.RemoveAbsent}, "1,2026-03-14,Concha,20", "3,2026-03-16,Pay,80")
	s.wantSales(2, 100)
	s.drain("id=2, date=2026-03-15, product=Flan, total=95")
	s.undoLastFile()
	s.wantLines("1 Concha 20", "3 Pay 80", "2 Flan 95")
	s.undoLastFile()
	s.wantLines("2 Flan 95")
}

func TestAnyMixOfFilesDeliveriesAndUndosKeepsWhatWasDelivered(t *testing.T) {
	products := []string{"Concha", "Flan", "Pay"}
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random, s := rand.New(rand.NewPCG(seed, 0)), sceneWithoutServices(t)
			delivered := map[string]bool{}
			undo := func() bool {
				id, err := s.db.Imports().Undoable(t.Context())
				s.must(err)
				if id != 0 {
					s.undoLastFile()
				}
				return id != 0
			}
			for range 20 {
				switch random.IntN(4) {
				case 0:
					rows := []string{"9,2026-03-14,Pan,1"}
					for i := range 9 {
						if random.IntN(2) == 0 {
							rows = append(rows, fmt.Sprintf("%d,2026-03-14,%s,%d", 1+i/3, products[i%3], 1+random.IntN(3)))
						}
					}
					s.importRows(importer.Options{Source: "Caja", Rows: shop.RowsAreLines, Absent: importer.RemoveAbsent}, rows...)
				case 1:
					undo()
				default:
					id, product := 1+random.IntN(3), products[random.IntN(3)]
					s.drain(fmt.Sprintf("id=%d, date=2026-03-14, product=%s, total=%d, comment=Nota %d", id, product, 1+random.IntN(3), random.IntN(4)))
					delivered[fmt.Sprint(id, " ", product)] = true
					s.now = s.now.Add(7 * time.Hour)
				}
				s.wantSound()
			}
			for undo() {
				s.wantSound()
			}
			left, err := store.Column[string](t.Context(), s.db.Reader(), "SELECT DISTINCT number || ' ' || product FROM lines")
			s.must(err)
			if want := slices.Sorted(maps.Keys(delivered)); !slices.Equal(slices.Sorted(slices.Values(left)), want) {
				t.Errorf("with every file undone there is %q, want %q", left, want)
			}
		})
	}
}

func TestALineThatIsDeliveredIsNoLongerOfferedForRemoval(t *testing.T) {
	s := newScene(t)
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20", "2,2026-03-15,Flan,90", "3,2026-03-16,Pay,80")
	s.importRows(importer.Options{}, "1,2026-03-14,Concha,20", "3,2026-03-16,Pay,80")
	s.want("SELECT line_id FROM absent_lines", "2")
	s.drain("id=2, date=2026-03-15, product=Flan, total=90")
	s.want("SELECT line_id FROM absent_lines")
}
