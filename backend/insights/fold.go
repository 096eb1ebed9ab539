package insights

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// appendFolded appends text in lower case and without accents.
func appendFolded(folded, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r < utf8.RuneSelf {
			folded = append(folded, byte(unicode.ToLower(r)))
		} else if parts := norm.NFKD.Properties(text).Decomposition(); parts != nil {
			folded = appendFolded(folded, parts)
		} else if !unicode.Is(unicode.Mn, r) {
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
		}
		text = text[size:]
	}
	return folded
}

// nameKey is equal for names that differ only in case, accents or spacing.
func nameKey(name []byte) string {
	return string(bytes.Join(bytes.Fields(appendFolded(nil, name)), nil))
}

// appendGist appends a folded text without its spaces and punctuation, unless that is all it has, as in ":)".
func appendGist(gist, folded []byte) []byte {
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
