package problems_test

import (
	"slices"
	"testing"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestEveryBuiltInProblemIsDescribedInBothLanguages(t *testing.T) {
	for _, p := range problems.BuiltIn() {
		for _, language := range []words.Language{words.Spanish, words.English} {
			if problems.Name(p, language) == p.Key || problems.Advice(p, language) == "" || problems.Meaning(p) == "" {
				t.Errorf("%s lacks a text in %s", p.Key, language)
			}
		}
		if !slices.Contains(shop.BuiltInTopics, p.Topic) {
			t.Errorf("%s is under the unknown topic %q", p.Key, p.Topic)
		}
	}
}

func TestAMentionIsMended(t *testing.T) {
	catalog := problems.BuiltIn()
	catalog[catalog.Index("frio")].MergedInto = "entrega_tarde"
	catalog[catalog.Index("pago")].Retired = true
	for given, want := range map[shop.StoredMentions]shop.StoredMentions{
		"producto,neutro,caro,1,5":    "precio,negativo,caro,1,5",
		"precio,positivo,caro,1,5":    "precio,positivo,,1,5",
		"producto,negativo,frio,1,5":  "entrega,negativo,entrega_tarde,1,5",
		"precio,negativo,pago,1,5":    "precio,negativo,,1,5",
		"precio,negativo,unknown,1,5": "precio,negativo,,1,5",
	} {
		if got := shop.StoreMentions([]shop.Mention{catalog.Mend(given.List()[0])}); got != want {
			t.Errorf("%s became %s, want %s", given, got, want)
		}
	}
}
