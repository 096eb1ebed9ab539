package privacy

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/shop"
)

// fold drops a word's case and accents.
func fold(word string) string { return strings.Map(foldRune, word) }

// foldRune reduces a Korean syllable to its first letter, because stored comments were redacted that way.
func foldRune(r rune) rune {
	if '가' <= r && r <= '힣' {
		return runeAt(norm.NFD.String(string(r)), 0)
	}
	return shop.FoldRune(r)
}

// isLetter counts a combining accent as part of its word.
func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return isASCIILetter(byte(r))
	}
	return unicode.IsLetter(r) || unicode.Is(unicode.Mn, r) && !isInvisible(r)
}

// isInvisible reports the direction marks and joiners that come with pasted text, and an emoji digit's frame.
func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && (r == '\ufe0f' || r == '\u20e3' || unicode.Is(unicode.Cf, r))
}

// isBlank reports a space of any width that does not end the line.
func isBlank(r rune) bool { return r != '\n' && unicode.IsSpace(r) || isInvisible(r) }

// skip returns the position after the runes, from at on, that satisfy is.
func skip(text string, at int, is func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], is))
}

// skipBack returns the position before the runes, up to at, that satisfy is.
func skipBack(text string, at int, is func(rune) bool) int {
	return len(strings.TrimRightFunc(text[:at], is))
}

func runeAt(text string, at int) rune {
	r, _ := utf8.DecodeRuneInString(text[at:])
	return r
}

func runeBefore(text string, at int) rune {
	r, _ := utf8.DecodeLastRuneInString(text[:at])
	return r
}

// wordAfter returns the folded word that follows at, past any blanks, and where it ends.
func wordAfter(text string, at int) (string, int) {
	start := skip(text, at, isBlank)
	end := skip(text, start, isLetter)
	return fold(text[start:end]), end
}

// wordBefore returns the folded word before at, past blanks and the signs of a label, and where it starts.
func wordBefore(text string, at int) (string, int) {
	end := skipBack(text, at, func(r rune) bool { return isBlank(r) || strings.ContainsRune(".:#=-(°º", r) })
	const reach = 16 // bytes: enough to tell an abbreviation from a word
	from := max(end-reach, 0)
	start := from + skipBack(text[from:], end-from, func(r rune) bool { return isLetter(r) || r == '.' })
	label := strings.ReplaceAll(text[start:end], ".", "") // as in C.P.
	if len(label) > len("cp") {
		start = skipBack(text, end, isLetter)
		label = text[start:end]
	}
	return fold(label), start
}
