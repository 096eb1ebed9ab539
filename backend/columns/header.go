package columns

import (
	"slices"
	"strings"

	"tanda/backend/shop"
)

// foldedHeader is a header in the forms that are compared with the known names.
type foldedHeader struct {
	whole, bare, note string
	unqualified       string // without such words as "incl tax", which do not make it a column of taxes
	onlyCurrency      bool
	asks              bool // it is a form's question
}

func foldedHeaderOf(header string) foldedHeader {
	const longestQuestion = 200
	if len(header) > longestQuestion {
		return foldedHeader{}
	}
	_, note, _ := strings.Cut(header, "(")
	whole := foldHeader(header)
	qualifiers := headerWords().Qualifiers
	return foldedHeader{
		whole: whole, bare: bareHeader(header), note: qualifiers.cutFrom(fold(note)), unqualified: qualifiers.cutFrom(whole),
		onlyCurrency: whole == "" && strings.ContainsFunc(header, isCurrencySign),
		asks:         strings.ContainsAny(header, "¿?") && strings.Contains(whole, " "),
	}
}

// score says how well the header names a field: 0 for not at all.
func (h foldedHeader) score(field shop.Field) int {
	known, worth := headerWords().Fields[field], weights().Headers
	if field == shop.FieldTotal && h.onlyCurrency {
		return worth.Words.least()
	}
	if rank := slices.Index(known.Names, h.whole); rank >= 0 {
		return worth.Names.at(rank, known.Names)
	}
	if rank := slices.Index(known.Names, h.bare); rank >= 0 && !known.Unless.within(h.note) && !known.Weak.within(h.note) {
		return worth.Names.at(rank, known.Names) - 1
	}
	if rank := slices.Index(known.Failing, h.bare); rank >= 0 {
		return worth.Failing.at(rank, known.Failing)
	}
	rank := slices.IndexFunc(known.Words, func(word string) bool { return phrases{word}.within(h.whole) })
	paired := len(known.Pairs) > 0 && known.Pairs[0].within(h.whole) && known.Pairs[1].within(h.whole)
	switch {
	case field == shop.FieldTotal && h.pricing() != ofTheRow && !h.rulesOut(field):
		return worth.Weak
	case rank < 0 && !paired || h.rulesOut(field):
		return 0
	case known.Weak.within(h.whole):
		return worth.Weak
	case rank < 0:
		return worth.Words.least()
	}
	return worth.Words.at(rank, known.Words)
}

// scores has the score of each field that the header names.
func (h foldedHeader) scores() map[shop.Field]int {
	scores := map[shop.Field]int{}
	for field := range headerWords().Fields {
		if score := h.score(field); score > 0 {
			scores[field] = score
		}
	}
	return scores
}

// rulesOut reports whether the header holds a word that speaks against the field, as "tax" does in "Total tax".
func (h foldedHeader) rulesOut(field shop.Field) bool {
	return headerWords().Fields[field].Unless.within(h.unqualified)
}

// IsKnownHeader reports whether a header names a field by itself.
func IsKnownHeader(field shop.Field, header string) bool {
	return foldedHeaderOf(header).score(field) > 0
}

// IsScaled reports whether a header says that its amounts are in cents or in thousands.
func IsScaled(header string) bool { return headerWords().Scales.within(foldHeader(header)) }
