package insights_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func (s *scene) places(f insights.Filter) insights.Places {
	return must(s.engine.Places(s.Context(), f, words.Spanish))
}

func TestAPlaceHasTheFiguresOfItsOwnResults(t *testing.T) {
	s := newScene(t, sheetOf(sample.Bakery{Rows: 2000, Seed: 1, Detailed: true}))
	must(labeler.New(s.db, &keychain.Keychain{}).ApplyRules(t.Context()))
	for _, filter := range []insights.Filter{{}, {From: "2025-09-01", Product: sample.TroubledProduct}, {Topic: shop.TopicDelivery}} {
		places := s.places(filter)
		if len(places.Branches.Rows) < 2 || places.Sources.Rows[0].Problem == nil {
			t.Fatalf("%+v: nothing to compare in %+v", filter, places)
		}
		for _, place := range append(places.Branches.Rows, places.Sources.Rows...) {
			own := s.overview(*place.Filter)
			want := insights.Place{Name: place.Name, Sales: own.Headline.Sales, ToneCount: own.Headline.ToneCount, Filter: place.Filter}
			if own.Stars != nil {
				want.Stars = own.Stars.Rating
			}
			if len(own.Problems) > 0 {
				top := own.Problems[0]
				want.Problem = &insights.PlaceProblem{Key: top.Key, Name: top.Name, Urgent: top.Urgent && top.Recent, Comments: top.Comments, Provisional: true}
			}
			if diff := cmp.Diff(want, place); diff != "" {
				t.Errorf("%+v:\n%s", *place.Filter, diff)
			}
		}
	}
}

func TestBranchesAddUpToTheWhole(t *testing.T) {
	s := newScene(t, `Pedido,Fecha,Sucursal,Producto,Total,Calificación
A1,2026-03-13,Centro,Concha,20,5
A1,2026-03-13,Centro,Dona,10,5
A2,2026-03-14,CENTRO,Dona,10,2
A3,2026-03-14,Norte,Rol,90,
A4,2026-03-15,,Rol,500,
`)
	var got []string
	for _, p := range s.places(insights.Filter{}).Branches.Rows {
		got = append(got, fmt.Sprintf("%q %d %d %v %t", p.Name, p.SalesCents, p.Orders, p.Stars, p.Filter != nil))
	}
	want := []string{`"Norte" 9000 1 {0 0} true`, `"Centro" 4000 2 {2 3.5} true`, `"" 50000 1 {0 0} false`}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheSmallestOfManyBranchesAreCounted(t *testing.T) {
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Sucursal,Total\n")
	for n := range 203 {
		fmt.Fprintf(&sheet, "A%d,2026-03-13,Local %[1]d,%[1]d\n", n+1)
	}
	s, options := newScene(t, ""), importer.Options{Columns: map[shop.Field]string{shop.FieldBranch: "Sucursal"}}
	must(importer.New(s.db).Import(t.Context(), importer.InMemory("cadena.csv", []byte(sheet.String())), options, importer.Run{}))
	table := s.places(insights.Filter{}).Branches
	if len(table.Rows) != 200 || table.More != 3 || table.Rows[199].Name != "Local 4" {
		t.Errorf("got %d rows and %d more", len(table.Rows), table.More)
	}
}
