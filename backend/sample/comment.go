package sample

import (
	"cmp"
	"strings"
)

// weightOf is how likely a kind of comment is for this sale.
func (s sale) weightOf(k *kind) float64 {
	if k.Delivered && !s.channel.Delivers {
		return 0
	}
	weight := k.Weight
	if s.day.lately {
		weight *= cmp.Or(k.Lately, 1)
	}
	if s.day.fixed {
		weight *= cmp.Or(k.Fixed, 1)
	}
	if s.product.Troubled {
		weight *= cmp.Or(k.Troubled, 1)
	}
	return weight
}

func (g generator) comment(k *kind, s sale) string {
	const endedShare = 0.45
	text := g.fill(pick(g.random, k.Phrases), s)
	if g.long {
		text = g.lengthen(text, k, s)
	}
	if k.Ending != "" && g.random.Float64() < endedShare {
		text += " " + pick(g.random, g.Endings[k.Ending])
	}
	return text
}

// fill replaces the gaps of a phrase.
func (g generator) fill(phrase string, s sale) string {
	text := ""
	for {
		before, rest, found := strings.Cut(phrase, "{")
		text += before
		if !found {
			return strings.ReplaceAll(text, " de el ", " del ")
		}
		var gap string
		gap, phrase, _ = strings.Cut(rest, "}")
		words := g.wordsFor(gap, s)
		if text == "" || strings.HasSuffix(text, "? ") {
			words = strings.ToUpper(words[:1]) + words[1:]
		}
		text += words
	}
}

func (g generator) wordsFor(gap string, s sale) string {
	byNumber := func(singular, plural string) string {
		if s.quantity == 1 {
			return singular
		}
		return plural
	}
	agreement := byNumber("o", "os")
	if strings.HasPrefix(s.product.Singular, "la ") {
		agreement = byNumber("a", "as")
	}
	switch gap {
	case "producto":
		return byNumber(s.product.Singular, s.product.Plural)
	case "o":
		return agreement
	case "lo":
		return "l" + agreement
	case "tel":
		return g.phone(s)
	case "correo":
		return "facturas" + s.line + "@example.com"
	}
	singular, plural, _ := strings.Cut(gap, "|")
	return byNumber(singular, plural)
}
