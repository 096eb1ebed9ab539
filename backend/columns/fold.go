package columns

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/shop"
)

// fold reduces a text to its words, without case, accents or punctuation.
func fold(text string) string {
	if !isASCII(text) {
		text = norm.NFD.String(text)
	}
	folded := make([]byte, 0, 64)
	endWord := func() {
		if len(folded) > 0 && folded[len(folded)-1] != ' ' {
			folded = append(folded, ' ')
		}
	}
	for _, r := range text {
		switch r = shop.FoldRune(r); {
		case r < 0: // an accent
		case r == '#':
			endWord()
			folded = append(folded, "num "...)
		case r == 'º' || r == 'ª' || !unicode.IsLetter(r) && !unicode.IsDigit(r):
			endWord()
		default:
			folded = utf8.AppendRune(folded, r)
		}
	}
	return strings.TrimSuffix(string(folded), " ")
}

// foldHeader also separates the words of a programmer's header, as in "OrderDate".
func foldHeader(header string) string {
	var separated strings.Builder
	var previous rune
	for _, r := range strings.ReplaceAll(header, "WhatsApp", "whatsapp") {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			separated.WriteByte(' ')
		}
		separated.WriteRune(r)
		previous = r
	}
	return fold(separated.String())
}

// bareHeader drops the note or the currency that may follow a name, as in "Total (MXN)".
func bareHeader(header string) string {
	name, _, _ := strings.Cut(header, "(")
	name = foldHeader(name)
	if cut := strings.LastIndexByte(name, ' '); cut > 0 && len(name)-cut > 3 && cellWords().Currencies.has(name[cut+1:]) {
		return name[:cut]
	}
	return name
}

// SameHeader ignores case, accents and spacing, which change between exports.
func SameHeader(a, b string) bool {
	return a == b || fold(a) != "" && strings.ReplaceAll(fold(a), " ", "") == strings.ReplaceAll(fold(b), " ", "")
}
