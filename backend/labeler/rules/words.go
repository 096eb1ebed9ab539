package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tanda/backend/shop"
)

// cutWord spells the first word of a text into an empty buffer, in lower case and without accents or apostrophes.
// Any number is the word "0" but for 10, which is also a mark; a line break is "."; each sign or emoji is a word.
// The spelling is empty when no word is left.
func cutWord(spelling []byte, text string) (_ []byte, rest string) {
	for i, r := range text {
		switch {
		case unicode.IsLetter(r):
			spelling = utf8.AppendRune(spelling, shop.FoldRune(r))
		case r == '\'' || r == '’' || r == '´' || r >= utf8.RuneSelf && unicode.IsMark(r):
		case len(spelling) > 0:
			return spelling, text[i:]
		case isDigit(r):
			rest = afterNumber(text[i:])
			if text[i:len(text)-len(rest)] == "10" {
				return append(spelling, "10"...), rest
			}
			return append(spelling, '0'), rest
		case r == '\n':
			return append(spelling, '.'), text[i+1:]
		case !unicode.IsSpace(r):
			_, size := utf8.DecodeRuneInString(text[i:])
			return utf8.AppendRune(spelling, r), text[i+size:]
		}
	}
	return spelling, ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// afterNumber passes over 12, 9:30 or 1,250.50, but not over the full stop that follows.
func afterNumber(text string) string {
	for {
		text = strings.TrimLeftFunc(text, isDigit)
		if len(text) < 2 || !strings.ContainsAny(text[:1], ".,:") || !isDigit(rune(text[1])) {
			return text
		}
		text = text[1:]
	}
}

// isStretched tells "ricoo" and "muuuy" from "carro", which is no way to write "caro".
func isStretched(spelling []byte) bool {
	for i := 1; i < len(spelling); i++ {
		letter, isLast := spelling[i], i == len(spelling)-1
		if letter != spelling[i-1] {
			continue
		}
		// Both languages double consonants, e and o within a word.
		if strings.IndexByte("aiu", letter) >= 0 || isLast && strings.IndexByte("eoy", letter) >= 0 || !isLast && letter == spelling[i+1] {
			return true
		}
	}
	return false
}

// squeeze leaves one of each run of equal letters, in place.
func squeeze(spelling []byte) []byte { return slices.Compact(spelling) }
