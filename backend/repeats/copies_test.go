package repeats_test

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/repeats"
	"tanda/backend/shop"
)

func TestAnIncidentIsMeasured(t *testing.T) {
	s := newShop(t)
	s.take(burst + "W-950,2026-03-02 09:00:00,Concha,20,5500000001,\n")
	study := s.study()
	got := fmt.Sprint(study.Rows, study.RealOrders, study.ExtraRows, study.Orders, study.Customers, study.Overstated.V, study.ToClean)
	if want := "6 3 3 2 2 34000 [{pedidos.csv 3–4, 7}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(study.Bars[:4]), "[{10:03 1 1} {10:04 0 1} {10:05 0 0} {10:06 1 0}]"; got != want {
		t.Errorf("bars: %s, want %s", got, want)
	}
}

func TestOneAlertForEachIncident(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	s.must(repeats.Detect(t.Context(), s.db))
	s.take(burst)
	s.wantAlerts("open")

	grown := burst + strings.Repeat("W-904,2026-02-28 10:20:00,Concha,20,5500000004,\n", 2)
	s.take(grown)
	alert := s.wantAlerts("open")[0]
	if got := fmt.Sprint(alert.Facts); got != "map[Count:3 Extra:4]" {
		t.Errorf("the alert did not follow its incident: %s", got)
	}

	s.must(s.db.Alerts().Dismiss(t.Context(), alert.ID))
	grown += "W-905,2026-03-01 09:00:00,Concha,20,5500000005,\n"
	s.take(grown)
	s.wantAlerts("dismissed")

	s.take(grown + strings.Repeat("W-906,2026-03-20 09:00:00,Concha,20,5500000006,\n", 2))
	s.wantAlerts("open dismissed")
}

func TestCleaningTheSheetResolvesTheAlertAndKeepsTheIncident(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	rows := strings.SplitAfter(burst, "\n")
	s.take(withIDs + rows[1] + rows[4] + rows[5])
	s.wantAlerts("resolved")
	if study := s.study(); study.ExtraRows != 3 || len(study.ToClean) != 0 || s.read().ExtraRows != 0 {
		t.Errorf("got %+v", study)
	}
}

func TestRowNumbersAreThoseOfTheLatestFile(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	s.take(strings.Replace(burst, withIDs, withIDs+"W-900,2026-02-27 09:00:00,Concha,20,5500000009,\n", 1))
	if study := s.study(); study.Repeated[0].Original.Row != 3 || fmt.Sprint(study.ToClean) != "[{pedidos.csv 4–5, 8}]" {
		t.Errorf("got %+v", study)
	}
}

func TestARestoredCopyOutlivesLaterImports(t *testing.T) {
	s := newShop(t)
	s.take(burst)
	s.wantSales(3, 32500)
	rosca := s.study().Repeated[1].Copies[0]
	restore := func() error { return repeats.DecideCopy(t.Context(), s.db, rosca.Import, rosca.Position, shop.IsReal) }
	s.must(restore())
	s.wantSales(4, 62500)
	if err := restore(); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("restoring it twice: %v", err)
	}

	s.take(burst + "W-904,2026-02-28 11:00:00,Bolillo,5,5500000004,\n")
	s.wantSales(5, 63000)
	if study := s.study(); study.ExtraRows != 2 || fmt.Sprint(study.ToClean) != "[{pedidos.csv 3–4}]" {
		t.Errorf("got %+v", study)
	}
	s.wantAlerts("open")
}

func TestACopyThatDiffersStaysConfirmed(t *testing.T) {
	s := newShop(t)
	sheet := withIDs + "W-1,2026-02-28 10:00:00,Concha,20,,\nW-1,2026-02-28 10:00:09,Concha,25,,\nW-2,2026-02-28 10:05:00,Concha,20,,\n"
	s.take(sheet)
	c := s.study().Repeated[0].Copies[0]
	if !c.Differs || c.Verdict != shop.Undecided {
		t.Fatalf("got %+v", c)
	}
	s.must(repeats.DecideCopy(t.Context(), s.db, c.Import, c.Position, shop.IsCopy))
	s.take(sheet + "W-3,2026-02-28 11:00:00,Concha,20,,\n")
	c = s.study().Repeated[0].Copies[0]
	if c.Verdict != shop.IsCopy {
		t.Errorf("got %+v", c)
	}
}

func TestAStudyCountsOnlyTheDaysThatHaveCopies(t *testing.T) {
	s := newShop(t)
	s.take(withIDs + `1,2026-02-01,Concha,20,,
2,2026-02-02,Concha,20,,
2,2026-02-02,Concha,20,,
3,2026-02-03,Concha,20,,
4,2026-02-04,Concha,20,,
4,2026-02-04,Concha,20,,
5,2026-02-05,Concha,20,,
6,,Concha,20,,
6,,Concha,20,,
`)
	if study := s.study(); study.Rows != 6 || study.RealOrders != 3 {
		t.Errorf("%d rows of %d orders, want 6 of 3", study.Rows, study.RealOrders)
	}
}

func TestARepeatedReviewIsNoRepeatedOrder(t *testing.T) {
	for header, row := range map[string]string{
		"Review ID,Fecha,Estrellas,Reseña\n": "r1,2026-03-13 10:00:00,5,Muy rico el pan\n",
		"Fecha,Estrellas,Reseña\n":           "2026-03-13 10:00:00,5,Muy rico el pan\n",
	} {
		t.Run(header, func(t *testing.T) {
			s := newShop(t)
			if record := s.take(header + row + row); record.Added+record.Copies != 2 {
				t.Fatalf("got %+v", record.Counts)
			}
			s.wantAlerts("")
		})
	}
}
