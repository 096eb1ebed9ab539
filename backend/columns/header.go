package columns

import (
	"slices"
	"strings"

	"tanda/backend/shop"
)

// foldedHeader is a header in the forms that are compared with the known names.
type foldedHeader struct {
	whole, bare, note string
	onlyCurrency      bool
}

func foldedHeaderOf(header string) foldedHeader {
	const longestQuestion = 200
	if len(header) > longestQuestion {
		return foldedHeader{}
	}
	_, note, _ := strings.Cut(header, "(")
	whole := foldHeader(header)
	return foldedHeader{whole, bareHeader(header), fold(note), whole == "" && strings.ContainsFunc(header, isCurrencySign)}
}

// score says how well the header names a field: 0 for not at all.
func (h foldedHeader) score(field shop.Field) int {
	known := headerWords().Fields[field]
	if field == shop.FieldTotal && h.onlyCurrency {
		return byWord
	}
	if rank := slices.Index(known.Names, h.whole); rank >= 0 {
		return byName - 2*rank
	}
	if rank := slices.Index(known.Names, h.bare); rank >= 0 && !known.Unless.within(h.note) {
		return byName - 2*rank - 1
	}
	rank := slices.IndexFunc(known.Words, func(word string) bool { return phrases{word}.within(h.whole) })
	if rank >= 0 && !known.Unless.within(h.whole) && !known.Failing.has(h.whole) {
		return byWord + len(known.Words) - rank
	}
	if rank := slices.Index(known.Failing, h.bare); rank >= 0 {
		return lastResort + len(known.Failing) - rank
	}
	return 0
}

// IsKnownHeader reports whether a header names a field by itself.
func IsKnownHeader(field shop.Field, header string) bool {
	return foldedHeaderOf(header).score(field) > 0
}
