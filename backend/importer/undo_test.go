package importer_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights/export"
	"tanda/backend/shop"
)

func (s *testShop) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// undo takes back the latest import, which must do what was foretold.
func (s *testShop) undo() shop.Undo {
	s.t.Helper()
	foretold, err := s.db.Imports().NextUndo(s.t.Context())
	s.must(err)
	done, err := s.db.Imports().Undo(s.t.Context(), foretold.Import)
	if err != nil || done != foretold {
		s.t.Fatalf("undo did %+v, %v; it foretold %+v", done, err, foretold)
	}
	s.check()
	return done
}

func (s *testShop) expectLines(want []export.Line) {
	s.t.Helper()
	if got := s.lines(); !slices.Equal(got, want) {
		s.t.Fatalf("got the lines\n%v\nwant\n%v", got, want)
	}
}

func (s *testShop) expectNothingToUndo() {
	s.t.Helper()
	if undo, err := s.db.Imports().NextUndo(s.t.Context()); shop.CodeOf(err) != shop.NotFound {
		s.t.Errorf("there is still %+v to undo, %v", undo, err)
	}
}

// begin stores the first chunks of a file.
func (s *testShop) begin(file importer.File, chunks int) shop.Import {
	s.t.Helper()
	record, err := s.Import(s.t.Context(), file, importer.Options{ChunkRows: 5}, importer.Run{MaxChunks: chunks})
	s.must(err)
	s.check()
	return record
}

func TestUndoGivesBackCorrectedAndRemovedLines(t *testing.T) {
	first, second := twoMonths()
	s := newShop(t)
	s.importCSV(first)
	before := s.lines()
	record := s.importCSV(second)
	after := s.lines()

	want := shop.Undo{Import: record.ID, File: "pedidos.csv", Removed: 12, Reverted: 4, Returned: 2}
	if got := s.undo(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	s.expectLines(before)
	if again := s.importCSV(second); again.Counts != record.Counts {
		t.Errorf("the same file then gave %s", outcomes(again.Counts))
	}
	s.expectLines(after)
}

func TestUndoPassesOverImportsThatChangedNothing(t *testing.T) {
	const march, april = header + "A1,2026-03-13,web,Concha,1,22,,\n", header + "A2,2026-04-13,web,Rol,1,38,,\n"
	s := newShop(t)
	s.importCSV(march)
	before := s.lines()
	for _, file := range []string{april, april, march} {
		s.importCSV(file)
	}
	s.undo()
	s.expectLines(before)

	newestFirst, err := s.db.Imports().All(t.Context())
	s.must(err)
	for i, want := range []shop.ImportState{shop.ImportDone, shop.ImportUndone, shop.ImportUndone, shop.ImportDone} {
		if got := newestFirst[i]; got.State != want {
			t.Errorf("import %d is %s, want %s", got.ID, got.State, want)
		}
	}
	s.undo()
	s.expectNothingToUndo()
}

//tanda:race
func TestAnUnfinishedImportCanAlwaysBeUndone(t *testing.T) {
	first, second := twoMonths()
	for name, versions := range map[string][]string{
		"one that changed lines":       {second},
		"one that has changed nothing": {first},
		"one that replaced another":    {second, second + "A50,2026-03-30,web,Rol,1,38,,\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			earlier := s.importCSV(first)
			before := s.lines()
			for i, version := range versions {
				s.begin(s.file("abril.csv", version), 2+i)
			}
			if undo := s.undo(); !undo.Unfinished {
				t.Errorf("undid %+v", undo)
			}
			s.expectLines(before)
			if next, err := s.db.Imports().Undoable(t.Context()); next != earlier.ID {
				t.Errorf("import %d is the next to undo, %v", next, err)
			}
			s.importCSV(header + "B1,2026-05-13,web,Rol,1,38,,\n")
		})
	}
}

func TestAnUndoThatIsOvertakenOrFailsChangesNothing(t *testing.T) {
	first, second := twoMonths()
	s := newShop(t)
	earlier, latest := s.importCSV(first), s.importCSV(second)
	before := s.lines()
	if _, err := s.db.Imports().Undo(t.Context(), earlier.ID); shop.CodeOf(err) != shop.Refused {
		t.Errorf("undoing the earlier import gave %v", err)
	}
	crash := errors.New("crash")
	s.db.BeforeCommit = func() error { return crash }
	if _, err := s.db.Imports().Undo(t.Context(), latest.ID); !errors.Is(err, crash) {
		t.Errorf("got %v", err)
	}
	s.expectLines(before)
	s.check()
}

// revised is a later version of some orders: with lines lost, gained and repriced, and comments rewritten.
func revised(chance *rand.Rand, orders []order) (file []order) {
	const product, total, comment = 3, 5, 7
	for _, original := range orders[:8+chance.IntN(len(orders)-8)] {
		var lines order
		rewritten := chance.IntN(4) == 0
		for _, line := range original[chance.IntN(len(original)):] {
			line = slices.Clone(line)
			switch chance.IntN(8) {
			case 0:
				line[total] = float64(10 + chance.IntN(90))
			case 1:
				line[product] = "Dona"
			}
			if rewritten {
				line[comment] = "lo pensé mejor"
			}
			lines = append(lines, line)
		}
		file = append(file, lines)
	}
	return file
}

func TestAnyImportsAndUndosGiveBackEachEarlierExport(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			chance := rand.New(rand.NewPCG(seed, 1))
			s, orders := newShop(t), randomOrders(chance)
			var earlier [][]export.Line
			undo := func() {
				s.undo()
				s.expectLines(earlier[len(earlier)-1])
				earlier = earlier[:len(earlier)-1]
			}
			for n := range 7 {
				ownOrder := order{{fmt.Sprint("N-", n), "2026-04-13", "web", "Rol", 1, 38.0, nil, nil}} // so that each file changes something
				rows := scrambled(chance, append(revised(chance, orders), ownOrder))
				earlier = append(earlier, s.lines())
				record := s.begin(importer.InMemory("pedidos.csv", formats[0](t, rows)), chance.IntN(4)/3*2)
				if record.State == shop.ImportPaused || chance.IntN(4) == 0 {
					undo()
				}
			}
			for len(earlier) > 0 {
				undo()
			}
			s.expectNothingToUndo()
		})
	}
}
