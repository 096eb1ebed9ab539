package shop_test

import (
	"slices"
	"testing"

	"tanda/backend/shop"
)

var (
	cold  = shop.Mention{Label: shop.Label{Topic: "producto", Tone: shop.Negative}, Problem: "frio", Start: 3, End: 19}
	cheap = shop.Mention{Label: shop.Label{Topic: "precio", Tone: shop.Positive}}
)

func TestMentionsAreStoredAsTheyAlwaysWere(t *testing.T) {
	const stored shop.StoredMentions = "producto,negativo,frio,3,19;precio,positivo,,0,0"
	if got := shop.StoreMentions([]shop.Mention{cold, cheap}); got != stored {
		t.Errorf("stored as %q", got)
	}
	if got := stored.List(); !slices.Equal(got, []shop.Mention{cold, cheap}) {
		t.Errorf("read as %v", got)
	}
	if empty := shop.StoreMentions(nil); empty != "-" || empty.List() != nil {
		t.Errorf("an empty list is %q", empty)
	}
}

func TestAQuoteIsOnlyEverAClauseOfTheText(t *testing.T) {
	for want, m := range map[string][]shop.Mention{
		"frío": {{Start: 3, End: 8}},
		"":     {{}, {Start: 3, End: 6}, {Start: 3, End: 9}, {Start: -1, End: 2}},
	} {
		for _, mention := range m {
			if got := mention.Quote("Es frío"); got != want {
				t.Errorf("%+v quotes %q, want %q", mention, got, want)
			}
		}
	}
}

func TestMentionsInForce(t *testing.T) {
	type all = shop.Labels[shop.Annotation]
	with := func(label shop.Label, mentions ...shop.Mention) shop.Annotation {
		return shop.Annotation{Label: label, Mentions: shop.StoreMentions(mentions)}
	}
	rules, tasty := with(cold.Label, cold, cheap), shop.Label{Topic: "producto", Tone: shop.Positive}
	for name, c := range map[string]struct {
		all  all
		want []shop.Mention
	}{
		"Claude's beat the rules'":        {all{Rules: rules, Claude: with(cheap.Label, cheap)}, []shop.Mention{cheap}},
		"an older answer has no list":     {all{Rules: rules, Claude: shop.Annotation{Label: tasty}}, []shop.Mention{cold, cheap}},
		"her empty list beats all":        {all{Rules: rules, OwnerForComment: with(tasty)}, nil},
		"a list for its equals spares it": {all{Rules: rules, OwnerForComment: shop.Annotation{Label: cold.Label}, OwnerForEqualTexts: with(tasty)}, []shop.Mention{cold, cheap}},
		"confirming changes nothing":      {all{Rules: rules, OwnerForComment: shop.Annotation{Label: cold.Label}}, []shop.Mention{cold, cheap}},
		"her label replaces the wrong":    {all{Rules: rules, OwnerForEqualTexts: shop.Annotation{Label: tasty}}, []shop.Mention{cheap, {Label: tasty}}},
	} {
		if got := shop.MentionsInForce(c.all); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
