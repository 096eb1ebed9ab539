package shop_test

import (
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
)

func TestAQuoteOfHersIsCountedAsAPageCounts(t *testing.T) {
	const text = "😀 llegó frío"
	for _, test := range []struct {
		start, end int
		want       string
		valid      bool
	}{
		{0, 0, "", true}, {0, 2, "😀", true}, {3, 8, "llegó", true}, {9, 13, "frío", true},
		{1, 8, "", false}, {9, 14, "", false}, {-1, 2, "", false}, {8, 3, "", false}, {3, 3, "", false},
	} {
		mention, valid := shop.OwnerMention{Start: test.start, End: test.end}.In(text)
		if valid != test.valid || valid && mention.Quote(text) != test.want {
			t.Errorf("%+v gave %q, %v", test, mention.Quote(text), valid)
		}
	}
}

func TestAQuoteMovesToTheSameWordsOfAnotherSpelling(t *testing.T) {
	const from = "Rico, pero llegó frío. ¡Uf!"
	mention := cold
	mention.Start, mention.End = strings.Index(from, "llegó"), strings.Index(from, " ¡Uf")
	for to, want := range map[string]string{
		from:                                  "llegó frío.",
		"¡¡RICO PERO LLEGO  FRIO uf":          "LLEGO  FRIO",
		"rico pero llego\u0301 frio\u0301 uf": "llego\u0301 frio\u0301",
		"otra cosa":                           "",
	} {
		moved := shop.StoreMentions([]shop.Mention{mention, cheap}).Respelled(from, to)
		if list := moved.List(); list[0].Quote(to) != want || list[1] != cheap || !moved.Fits(to) {
			t.Errorf("%q has %q", to, moved)
		}
	}
}

func TestHerListFollowsTheMainLabel(t *testing.T) {
	kind := shop.Label{Topic: shop.TopicService, Tone: shop.Positive}
	quoted, requoted := shop.Mention{Label: cheap.Label, End: 4}, shop.Mention{Label: kind, End: 4}
	for name, test := range map[string]struct {
		list          []shop.Mention
		before, after shop.Label
		want          []shop.Mention
	}{
		"confirmed":             {nil, kind, kind, nil},
		"the quote is kept":     {[]shop.Mention{cold, quoted}, cheap.Label, kind, []shop.Mention{cold, requoted}},
		"a problem stays":       {[]shop.Mention{cold}, cold.Label, cheap.Label, []shop.Mention{cold, cheap}},
		"and back":              {[]shop.Mention{cold, cheap}, cheap.Label, cold.Label, []shop.Mention{cold}},
		"another becomes first": {[]shop.Mention{cold, quoted}, cheap.Label, cold.Label, []shop.Mention{cold, quoted}},
	} {
		if got := shop.MentionsAfter(test.list, test.before, test.after); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheMainLabelFollowsHerList(t *testing.T) {
	kind := shop.Mention{Label: shop.Label{Topic: shop.TopicService, Tone: shop.Positive}}
	for name, test := range map[string]struct {
		label         shop.Label
		before, after []shop.Mention
		want          shop.Label
	}{
		"one added":       {cold.Label, []shop.Mention{cold}, []shop.Mention{cheap, cold}, cold.Label},
		"its own changed": {cold.Label, []shop.Mention{cheap, cold}, []shop.Mention{cheap, kind}, kind.Label},
		"its own removed": {cold.Label, []shop.Mention{cold, cheap}, []shop.Mention{cheap}, cheap.Label},
		"all removed":     {cold.Label, []shop.Mention{cold}, nil, shop.Label{Topic: shop.TopicOther, Tone: shop.Neutral}},
		"none said it":    {kind.Label, []shop.Mention{cold}, nil, kind.Label},
		"it had no label": {shop.Label{}, nil, []shop.Mention{cold}, cold.Label},
	} {
		if got := shop.MainLabelAfter(test.label, test.before, test.after); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
