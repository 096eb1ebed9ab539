package parse

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
)

func TestSpoolGivesBackEveryFieldOfEveryRow(t *testing.T) {
	whole := Row{
		Values: shop.Values{
			Number: "P-1", Date: "2026-03-13", Time: "17:30:00", Channel: "Mostrador", Product: "Piña", Customer: "ab12",
			Comment:  strings.Repeat("más ", spoolPage/8),
			Quantity: shop.Some(0.5), Amount: shop.Some[int64](-4450), Rating: shop.Some(4.0), Cancelled: true,
			Branch: "Centro", Review: true, Message: true, Precision: shop.ToTheWeek,
		},
		Place: Place{1, &Sheet{Name: "Marzo"}, 70_000},
		Fault: shop.BadDate, Cell: "ayer", Redacted: true, Erased: true,
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Row]()) {
		if reflect.ValueOf(whole).FieldByIndex(field.Index).IsZero() {
			t.Fatalf("give %s a value here, and a place in the spool", field.Name)
		}
	}
	empty := Row{Place: Place{Sheet: &Sheet{Name: "Abril"}}}
	want := []Row{empty, whole, whole, empty, whole}
	var s Spool
	for i := range want {
		want[i].Position = i
		s.add(&want[i])
	}
	var got []Row
	for r, err := range s.Drain() {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, *r)
	}
	if !slices.Equal(got, want) || len(s.pages) < 2 {
		t.Errorf("%d rows came back from %d pages, unlike the %d added", len(got), len(s.pages), len(want))
	}
}

func TestSpoolKeepsNothingPastItsLimit(t *testing.T) {
	var s Spool
	for range spoolLimit/(1<<20) + 2 {
		s.add(&Row{Values: shop.Values{Comment: strings.Repeat("a", 1<<20)}})
	}
	if !s.full || len(s.pages)+len(s.open) > 0 {
		t.Errorf("full is %v, with %d pages", s.full, len(s.pages))
	}
}
