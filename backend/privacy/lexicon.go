package privacy

import (
	_ "embed"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	//go:embed data/numbers.txt
	numbersFile string
	//go:embed data/words.txt
	wordsFile string
	//go:embed data/shapes.txt
	shapesFile string

	numberWords = valuesOf(readLists(numbersFile))
	lexicon     = readLists(wordsFile)
	shapes      = readLists(shapesFile)
)

// lists are named sets of words.
type lists map[string]map[string]bool

func readLists(file string) lists {
	all := lists{}
	for line := range strings.Lines(file) {
		name, words, ok := strings.Cut(line, ":")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		if all[name] == nil {
			all[name] = map[string]bool{}
		}
		for word := range strings.FieldsSeq(words) {
			all[name][word] = true
		}
	}
	return all
}

func valuesOf(numbers lists) map[string]int {
	values := map[string]int{}
	for number, words := range numbers {
		for word := range words {
			values[word], _ = strconv.Atoi(number)
		}
	}
	return values
}

// fold drops a word's case and accents.
func fold(word string) string {
	if utf8.RuneCountInString(word) == len(word) {
		return strings.ToLower(word)
	}
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

func isLetter(r rune) bool {
	return unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) && !isInvisible(r)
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
	start := skipBack(text, end, func(r rune) bool { return isLetter(r) || r == '.' })
	label := strings.ReplaceAll(text[start:end], ".", "") // as in C.P.
	if len(label) > len("cp") {
		start = skipBack(text, end, isLetter)
		label = text[start:end]
	}
	return fold(label), start
}
