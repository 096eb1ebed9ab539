package privacy

import (
	"strings"
	"unicode"

	"tanda/backend/shop"
)

// Author returns the pseudonym of whoever signs a review with that name, whatever its case, accents and punctuation.
// It is empty if the name has no letter or digit.
func (h *Hasher) Author(name string) string {
	letters := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return shop.FoldRune(r)
	}, name)
	if letters == "" {
		return ""
	}
	return h.Sum("author", letters)
}
