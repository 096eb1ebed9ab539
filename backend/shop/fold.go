package shop

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// AppendFolded appends text in lower case and without accents.
func AppendFolded(folded, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r < utf8.RuneSelf {
			folded = append(folded, byte(unicode.ToLower(r)))
		} else if parts := norm.NFKD.Properties(text).Decomposition(); parts != nil {
			folded = AppendFolded(folded, parts)
		} else if !unicode.Is(unicode.Mn, r) {
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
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
