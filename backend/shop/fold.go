package shop

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// FoldRune returns a character in lower case and without its accents, or -1 if it is itself an accent.
// Redaction and the matching of headers rest on it, so a change here changes which stored rows a file matches.
func FoldRune(r rune) rune {
	if uint32(r) < uint32(len(foldedLatin)) {
		return foldedLatin[r]
	}
	return foldAnyRune(r)
}

// foldedLatin holds the results for the commonest characters, since decomposing is slow.
var foldedLatin = func() (table [0x180]rune) {
	for r := range table {
		table[r] = foldAnyRune(rune(r))
	}
	return table
}()

func foldAnyRune(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
		r, _ = utf8.DecodeRune(parts)
	}
	return unicode.ToLower(r)
}

// AppendFolded appends text with each character folded. For searching, it first spells out forms such as "ﬁ" and "º".
func AppendFolded(folded, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r < utf8.RuneSelf {
			folded = append(folded, byte(FoldRune(r)))
		} else if parts := norm.NFKD.Properties(text).Decomposition(); parts != nil {
			folded = AppendFolded(folded, parts)
		} else if base := FoldRune(r); base >= 0 {
			folded = utf8.AppendRune(folded, base)
		}
		text = text[size:]
	}
	return folded
}

// AppendGist appends a folded text without its spaces and punctuation, unless that is all it has, as in ":)".
// Comments with the same gist are equal, wherever they are counted or labelled together.
func AppendGist(gist, folded []byte) []byte {
	start := len(gist)
	for _, r := range string(folded) {
		if 'a' <= r && r <= 'z' || !unicode.IsSpace(r) && !unicode.IsPunct(r) {
			gist = utf8.AppendRune(gist, r)
		}
	}
	if len(gist) == start {
		return append(gist, folded...)
	}
	return gist
}
