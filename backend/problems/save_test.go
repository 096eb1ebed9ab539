package problems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/labeler"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

// save returns the catalog after the change, which readers must be told of.
func save(t *testing.T, db *store.DB, problem shop.Problem) problems.Catalog {
	t.Helper()
	before, _ := store.ReadRevisions(t.Context(), db.Reader())
	if err := problems.Save(t.Context(), db, problem); err != nil {
		t.Fatal(err)
	}
	after, _ := store.ReadRevisions(t.Context(), db.Reader())
	catalog, err := problems.Load(t.Context(), db.Reader())
	if err != nil || after.Corrections == before.Corrections {
		t.Fatalf("the revision went from %d to %d, %v", before.Corrections, after.Corrections, err)
	}
	return catalog
}

func TestHerProblemGetsAPlainKeyAndCleanPhrases(t *testing.T) {
	db := storetest.Open(t)
	phrases := []string{" sin \n popote ", "", "SIN POPOTE", "llamen al 55 1234 5678"}
	for name, key := range map[string]string{"¡Sin popote, señor; 2!": "sin_popote_senor_2", "Frío": "frio_2", "🥤": "problema"} {
		catalog := save(t, db, shop.Problem{Name: name, Topic: shop.TopicDelivery, Phrases: phrases, Urgent: true})
		got := catalog[len(catalog)-1]
		if got.Key != key || got.Urgent || !slices.Equal(got.Phrases, []string{"sin popote", "llamen al [teléfono]"}) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAMergeAndARetirementCanBeTakenBack(t *testing.T) {
	db := storetest.Open(t)
	for _, step := range []struct {
		change   shop.Problem
		countsAs string
	}{
		{shop.Problem{MergedInto: "entrega_tarde"}, "entrega_tarde"},
		{shop.Problem{Name: "Tibio"}, "frio"},
		{shop.Problem{Retired: true}, ""},
		{shop.Problem{}, "frio"},
	} {
		step.change.Key, step.change.Topic = "frio", shop.TopicProduct
		if got, _ := save(t, db, step.change).Resolve("frio"); got.Key != step.countsAs {
			t.Errorf("after %+v it counts as %q", step.change, got.Key)
		}
	}
}

func TestAProblemOutlivesItsTopic(t *testing.T) {
	db := storetest.Open(t)
	if err := labeler.SaveTopic(t.Context(), db, shop.Topic{Key: shop.TopicHygiene, Retired: true}); err != nil {
		t.Fatal(err)
	}
	for _, topic := range []string{shop.TopicHygiene, shop.TopicProduct} {
		got, found := save(t, db, shop.Problem{Key: "plagas", Topic: topic, Name: "Bichos"}).Resolve("plagas")
		if !found || !got.Urgent || got.Name != "Bichos" {
			t.Errorf("under %s it is %+v", topic, got)
		}
	}
	if err := problems.Save(t.Context(), db, shop.Problem{Name: "Polvo", Topic: shop.TopicHygiene}); shop.CodeOf(err) != shop.Usage {
		t.Errorf("a new problem under a retired topic gave %v", err)
	}
}

func TestARefusedProblemSaysWhyAndChangesNothing(t *testing.T) {
	db := storetest.Open(t)
	save(t, db, shop.Problem{Key: "cobro", Topic: shop.TopicPrice, MergedInto: "caro"})
	var names []string
	for i := range 20 {
		names = append(names, fmt.Sprint("Queja ", i))
		save(t, db, shop.Problem{Name: names[i], Topic: shop.TopicOther})
	}
	for _, test := range []struct {
		problem shop.Problem
		says    string
	}{
		{shop.Problem{Key: "a,b", Name: "Nuevo"}, "does not exist"},
		{shop.Problem{Name: " "}, "needs a name"},
		{shop.Problem{Name: "Nuevo"}, "up to 20"},
		{shop.Problem{Key: "caro", Name: "LLEGA FRIO"}, "already a problem called “Llega frío”"},
		{shop.Problem{Key: "caro", Name: strings.Repeat("ñ", 41)}, "41 characters"},
		{shop.Problem{Key: "caro", Phrases: []string{"no!!"}}, "too short"},
		{shop.Problem{Key: "caro", Phrases: names}, "Up to 12 phrases"},
		{shop.Problem{Key: "caro", MergedInto: "caro"}, "only be merged"},
		{shop.Problem{Key: "caro", MergedInto: "cobro"}, "only be merged"},
		{shop.Problem{Key: "caro", MergedInto: "nada"}, "only be merged"},
	} {
		test.problem.Topic = shop.TopicPrice
		if err := problems.Save(t.Context(), db, test.problem); err == nil || !strings.Contains(words.English.Explain(err), test.says) {
			t.Errorf("%+v gave %v", test.problem, err)
		}
	}
	if stored, err := store.ReadProblems(t.Context(), db.Reader()); err != nil || len(stored) != 21 {
		t.Errorf("%d are stored, %v", len(stored), err)
	}
}
