package repeats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/shop"
)

// order writes the two lines of an order placed on the incident's day.
func order(id, clock, phone string) string {
	return fmt.Sprintf("%[1]s,2026-02-28 %[2]s,Concha,20,%[3]s,\n%[1]s,2026-02-28 %[2]s,Rosca,300,%[3]s,\n", id, clock, phone)
}

// sales writes a row with no id for each moment.
func sales(phone string, moments ...string) string {
	var rows strings.Builder
	for _, moment := range moments {
		fmt.Fprintf(&rows, "2026-02-%s,Concha,20,%s\n", moment, phone)
	}
	return rows.String()
}

func TestSuspects(t *testing.T) {
	const ana, luz = "5500000001", "5500000002"
	for name, c := range map[string]struct{ sheet, want string }{
		"equal rows moments apart": {noIDs + sales(ana, "27 10:00:00", "27 10:00:20", "27 10:01:50"), "equal_rows 3 like 2; equal_rows 4 like 2"},
		"across midnight":          {noIDs + sales(ana, "27 23:59:50", "28 00:00:10"), "equal_rows 3 like 2"},
		"an hour apart":            {noIDs + sales(ana, "27 10:00:00", "27 11:00:00"), ""},
		"two customers":            {noIDs + sales(ana, "27 10:00:00") + sales(luz, "27 10:00:05"), ""},
		"two units at a till":      {noIDs + sales("", "27 10:00:00", "27 10:00:00"), ""},
		"no time of day":           {noIDs + sales(ana, "27", "27"), ""},
		"a whole sale with no id": {
			noIDs + sales(ana, "27 10:00:00") + "2026-02-27 10:00:00,Rosca,300," + ana + "\n" + sales(ana, "27 10:00:30") + "2026-02-27 10:00:30,Rosca,300," + ana + "\n",
			"equal_rows 4 5 like 2",
		},
		"an order three times under its id": {
			withIDs + order("A-1", "10:00:00", ana) + order("A-1", "10:00:10", ana) + order("A-1", "10:00:30", ana),
			"doubled_lines 4 5 like 2; doubled_lines 6 7 like 2",
		},
		"an order again under a new id": {withIDs + order("A-1", "10:00:00", ana) + order("B-1", "10:00:40", ana), "another_id 4 5 like 2"},
		"the same order that evening":   {withIDs + order("A-1", "10:00:00", ana) + order("B-1", "19:00:00", ana), ""},
		"the same order by another":     {withIDs + order("A-1", "10:00:00", ana) + order("B-1", "10:00:40", luz), ""},
		"more units of one line":        {withIDs + order("A-1", "10:00:00", ana) + strings.Repeat("A-1,2026-02-28 10:00:00,Concha,20,"+ana+",\n", 2), ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			s.take(c.sheet)
			var found []string
			for _, suspect := range s.read().Suspects {
				text := string(suspect.Kind)
				for _, row := range suspect.Rows {
					text += fmt.Sprint(" ", row.Row)
				}
				found = append(found, fmt.Sprint(text, " like ", suspect.Like.Row))
			}
			slices.Sort(found)
			if got := strings.Join(found, "; "); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestASuspectCountsUntilSheDecides(t *testing.T) {
	s := newShop(t)
	sheet := noIDs + sales("5500000001", "27 10:00:00", "27 10:00:20")
	s.take(sheet)
	sheet += sales("5500000002", "27 10:30:00", "27 10:30:05")
	s.take(sheet)
	s.wantAlerts("open")
	s.wantSales(4, 8000)

	suspects := s.read().Suspects
	s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{suspects[0].ID}, shop.IsCopy))
	s.wantAlerts("open")
	s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{suspects[1].ID}, shop.IsReal))
	s.wantSales(3, 6000)

	s.take(sheet + sales("5500000003", "28 09:00:00"))
	s.wantSales(4, 8000)
	s.wantAlerts("resolved")
	if study := s.study(); study.Overstated.V != 2000 || fmt.Sprint(study.ToClean) != "[{pedidos.csv 3}]" {
		t.Errorf("got %+v", study)
	}

	s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{suspects[0].ID}, shop.Undecided))
	s.wantSales(5, 10000)
}

func TestAWholeOrderRuledACopyStopsCounting(t *testing.T) {
	for name, id := range map[string]string{"under its id": "A-1", "under a new id": "B-1"} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			sheet := withIDs + order("A-1", "10:00:00", "5500000001") + order(id, "10:00:10", "5500000001")
			s.take(sheet)
			s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{s.read().Suspects[0].ID}, shop.IsCopy))
			s.take(sheet + order("C-1", "12:00:00", "5500000002"))
			s.wantSales(2, 64000)
			if found := s.read(); found.ExtraRows != 2 || found.Overstated.V != 32000 || found.Undecided() != 0 {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestADeletedRowIsNotListedForCleaningAgain(t *testing.T) {
	s := newShop(t)
	first, retry, other := sales("5500000001", "27 10:00:00"), sales("5500000001", "27 10:00:20"), sales("5500000002", "27 11:00:00")
	s.take(noIDs + first + retry + other)
	s.must(repeats.DecideSuspects(t.Context(), s.db, []int64{s.read().Suspects[0].ID}, shop.IsCopy))
	s.take(noIDs + first + other)
	if rows := s.study().ToClean; len(rows) > 0 {
		t.Errorf("row 3 is now a real order, but she is told to delete %v", rows)
	}
}

func TestARetryIsFoundInALaterFile(t *testing.T) {
	s := newShop(t)
	s.take(noIDs + sales("5500000001", "27 10:00:00"))
	s.wantAlerts("")
	s.take(noIDs + sales("5500000001", "27 10:00:00", "27 10:00:20"))
	s.wantAlerts("open")
}

func TestHalfAnOrderIsNotJudged(t *testing.T) {
	s := newShop(t)
	first := importer.InMemory("a.csv", []byte(withIDs+order("A-1", "09:00:00", "5500000001")))
	_, err := importer.New(s.db).Import(t.Context(), first, importer.Options{}, importer.Run{}) // not yet examined
	s.must(err)
	sheet := withIDs + strings.Repeat(order("B-1", "10:00:00", "5500000002"), 2) + "B-1,2026-02-28 10:00:00,Bolillo,5,5500000002,\n"
	_, err = importer.New(s.db).Import(t.Context(), importer.InMemory("b.csv", []byte(sheet)), importer.Options{ChunkRows: 4}, importer.Run{MaxChunks: 1})
	s.must(err)
	s.must(repeats.Detect(t.Context(), s.db))
	s.wantAlerts("")
}
