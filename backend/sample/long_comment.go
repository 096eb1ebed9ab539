package sample

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tanda/backend/shop"
)

// longComments is what data/long_comments.toml says.
type longComments struct {
	Openings, Digressions []string
	Buts, Ands            []string // join a remark of the other tone, or of the same
	Remarks               map[string][]string
	Misspellings          [][2]string
	Urgent                string
	FixNote               string `toml:"fix_note"`
}

// lengthen makes a comment of a phrase as people write them: with context, on several subjects, and in haste.
func (g generator) lengthen(text string, k *kind, s sale) string {
	const openedShare, remarkedShare, digressedShare, hastyShare = 0.75, 0.55, 0.5, 0.35
	if k.Tone != string(shop.Neutral) && strings.HasSuffix(text, ".") && g.random.Float64() < remarkedShare {
		text = strings.TrimSuffix(text, ".") + g.remark(k.Tone, s) + "."
	}
	if g.random.Float64() < digressedShare {
		text = withFullStop(text) + " " + pick(g.random, g.Long.Digressions)
	}
	if g.random.Float64() < openedShare {
		text = g.fill(pick(g.random, g.Long.Openings), s) + " " + text
	}
	if g.random.Float64() < hastyShare {
		text = g.misspell(text)
	}
	return text
}

// remark returns a second thought, with the words that join it to a first one in that tone.
func (g generator) remark(after string, s sale) string {
	const complainingShare = 0.3
	tone, joins := string(shop.Positive), g.Long.Buts
	if g.random.Float64() < complainingShare {
		tone = string(shop.Negative)
	}
	if tone == after {
		joins = g.Long.Ands
	}
	return g.fill(pick(g.random, joins)+pick(g.random, g.Long.Remarks[tone]), s)
}

var withoutAccents = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "¿", "", "¡", "")

func (g generator) misspell(text string) string {
	for _, slip := range g.Long.Misspellings {
		if g.random.IntN(2) == 0 {
			text = strings.Replace(text, slip[0], slip[1], 1)
		}
	}
	return withoutAccents.Replace(text)
}

func withFullStop(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsLetter(last) || unicode.IsDigit(last) {
		return text + "."
	}
	return text
}
