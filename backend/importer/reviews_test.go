package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/shop"
)

const reviewHeader = "Autor,Fecha,Calificación,Reseña\n"

// savedOn writes a file that was last saved on that day.
func (s *testShop) savedOn(day, content string) importer.File {
	s.t.Helper()
	file := s.file(day+".csv", content)
	at, err := time.ParseInLocation(time.DateOnly, day, time.Local)
	s.must(err)
	s.must(os.Chtimes(filepath.Join(s.files, day+".csv"), at, at))
	return file
}

func (s *testShop) expectFile(file importer.File, want string) {
	s.t.Helper()
	if got := outcomes(s.importFile(file, importer.Options{}).Counts); got != want {
		s.t.Errorf("got %s, want %s", got, want)
	}
}

// expectDates takes each line's date, followed by its precision unless that is a day.
func (s *testShop) expectDates(want ...string) {
	s.t.Helper()
	var got []string
	for _, line := range s.lines() {
		got = append(got, strings.TrimSpace(line.Date+" "+strings.TrimSuffix(line.Precision, "day")))
	}
	if strings.Join(got, ", ") != strings.Join(want, ", ") {
		s.t.Errorf("got the dates %q, want %q", got, want)
	}
}

func TestReviewsAreLinesAndNoOrders(t *testing.T) {
	s := newShop(t)
	s.importCSV(sheetOf(header, "A1,2026-03-13,web,Concha,1,100,,"))
	s.expect(sheetOf(reviewHeader, "Ana Ruiz,2026-03-14,5,Rico pan", "Luis Paz,2026-03,2,", "Eva Sol,2026-03-16,,Muy lento"), importer.Options{}, "3 added")

	want := shop.Totals{Orders: 1, Lines: 4, TotalCents: 10000, Comments: 2, Reviews: 3, Rating: shop.Some(3.5)}
	if got := s.totals(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if lines := s.lines(); lines[0].Kind != shop.KindOrders || lines[1].Kind != shop.KindReviews {
		t.Errorf("got %+v", lines)
	}
	overview, err := insights.New(s.db).Overview(t.Context(), insights.Filter{}, "es")
	s.must(err)
	if h := overview.Headline; h.Orders != 1 || h.Reviews != 3 || overview.Stars.Mean != want.Rating.V || overview.Choices.HasCustomers {
		t.Errorf("got %+v", h)
	}
	s.neverWrote("Ruiz", "ruiz")
	s.undo()
	if got := s.totals(); got.Reviews != 0 || got.Rating.Valid {
		t.Errorf("after an undo, got %+v", got)
	}
}

func TestALaterScrapeKeepsTheCloserDate(t *testing.T) {
	for name, id := range map[string][4]string{"no ids": {}, "ids": {"review_id,", "r1,", "r2,", "r3,"}} {
		t.Run(name, func(t *testing.T) {
			s, head := newShop(t), id[0]+reviewHeader
			first := sheetOf(head, id[1]+"Ana,Hace 2 semanas,5,Rico pan", id[2]+"Luis,Hace 3 días,4,")
			s.expectFile(s.savedOn("2026-03-20", first), "2 added")
			later := sheetOf(head, id[3]+"Eva,ayer,4,", id[2]+"Luis,Hace 3 semanas,4,", id[1]+"Ana,Hace un mes,5,Rico pan")
			s.expectFile(s.savedOn("2026-04-10", later), "1 added, 2 unchanged")
			s.expectFile(s.savedOn("2026-09-01", first), "2 unchanged") // a copy, made much later
			s.expectDates("2026-03-06 week", "2026-03-17", "2026-04-09")

			s.expectFile(s.savedOn("2026-09-02", sheetOf(head, id[1]+"Ana,2026-03-04,5,Rico pan")), "1 updated")
			s.expectDates("2026-03-04", "2026-03-17", "2026-04-09")
			s.undo()
			s.expectDates("2026-03-06 week", "2026-03-17", "2026-04-09")
		})
	}
}

func TestEqualReviewsOfOtherDatesAreOthers(t *testing.T) {
	s := newShop(t)
	s.expect(sheetOf(reviewHeader, ",2026-03-13,5,Todo bien", "Ana,2026-02,5,Todo bien"), importer.Options{}, "2 added")
	s.expect(sheetOf(reviewHeader, ",2026-05-14,5,Todo bien", "Ana,2026-03,5,Todo bien"), importer.Options{}, "2 added")
	s.expect(sheetOf(reviewHeader, "Ana,2026-02,3,Todo bien"), importer.Options{}, "1 updated")
}

func TestRelativeDatesCountFromTheScrape(t *testing.T) {
	s := newShop(t)
	s.importCSV(sheetOf("author,date,rating,review,scraped_at\n", "Ana,2 weeks ago,5,Good bread,2025-06-20 10:00", "Bo,a year ago,1,Slow,2025-06-21 10:00"))
	s.expectDates("2025-06-06 week", "2024-06-21 year")
}

func TestAnAuthorIsErasedByName(t *testing.T) {
	s := newShop(t)
	scrape := sheetOf(reviewHeader, "María López,Hace 2 semanas,1,Vivo junto a la iglesia", "Luis,Hace un mes,4,Rico pan")
	s.importFile(s.savedOn("2026-03-20", scrape), importer.Options{})

	forgotten, err := keeping.Forget(t.Context(), s.db, keeping.Person{Name: "maria  lopez"})
	if err != nil || forgotten.CustomerCounts != (shop.CustomerCounts{Reviews: 1, Comments: 1}) {
		t.Fatalf("got %+v, %v", forgotten, err)
	}
	s.expectFile(s.savedOn("2026-04-20", scrape), "2 unchanged")
	s.neverWrote("iglesia", "López")
	if _, err := keeping.Forget(t.Context(), s.db, keeping.Person{Name: "?"}); shop.CodeOf(err) != shop.Usage {
		t.Errorf("for no name, got %v", err)
	}
}

func TestTheKindCanBeChangedAfterwards(t *testing.T) {
	s, file := newShop(t), sheetOf(reviewHeader, "Ana,2026-03-14,5,Rico pan", "Luis,2026-03-15,2,Muy lento")
	s.expect(file, importer.Options{Kind: shop.KindOrders}, "2 added")
	for kind, orders := range []int{0, 2} {
		s.importFile(inMemory(file), importer.Options{Kind: []shop.Kind{shop.KindReviews, shop.KindOrders}[kind]})
		if got := s.totals(); got.Lines != 2 || got.Orders != orders {
			t.Errorf("got %+v, want %d orders", got, orders)
		}
	}
}

func TestReviewsJoinAnotherSourceOnlyByAReviewInCommon(t *testing.T) {
	s := newShop(t)
	s.importCSV(sheetOf(header, "1,2026-03-13,web,Concha,1,100,,", "2,2026-03-14,web,Dona,1,20,,"))
	numbered := sheetOf("review_id,when,stars,review_text\n", "1,a week ago,5,Good bread", "2,a year ago,4,")
	s.expectFile(s.savedOn("2026-03-20", numbered), "2 added")
	s.expectFile(s.savedOn("2026-03-21", sheetOf(reviewHeader, "Ana,Hace un mes,4,", "Eva,Hace un mes,5,Rico pan")), "2 added")
	s.expectFile(s.savedOn("2026-03-22", sheetOf("author,date,rating,review\n", "Eva,2026-02-15,5,Rico pan")), "1 updated")
	if got := s.totals(); got.Orders != 2 || got.TotalCents != 12000 || got.Reviews != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestAnUnsignedShortReviewOfAnotherDateIsNew(t *testing.T) {
	const head, long = "Fecha,Calificación,Reseña\n", "Hace 3 días,2,El pan llegó frío y nadie contestó el teléfono"
	s, first := newShop(t), sheetOf(head, "ayer,5,Excelente", long)
	s.expectFile(s.savedOn("2026-03-20", first), "2 added")
	s.expectFile(s.savedOn("2026-05-01", first), "2 unchanged")
	copiedLate := sheetOf(head, "ayer,4,Rico", "ayer,5,Excelente", long)
	s.expectFile(s.savedOn("2026-06-01", copiedLate), "1 added, 2 unchanged")
	s.expectFile(s.savedOn("2026-09-10", sheetOf(head, "ayer,5,Excelente", "ayer,3,Caro")), "2 added")
}

func TestAnUploadsRelativeDatesCountFromWhenItWasSaved(t *testing.T) {
	s, saved := newShop(t), time.Date(2026, time.March, 20, 12, 0, 0, 0, time.Local)
	s.importFile(inMemory(sheetOf(reviewHeader, "Ana,Hace 3 días,5,Rico pan")).SavedAt(saved), importer.Options{})
	s.expectDates("2026-03-17")
}
