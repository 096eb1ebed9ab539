package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tanda/backend/shop"
)

// cutWord spells the first word of a text into an empty buffer, in lower case and without accents or apostrophes.
// A number is one of three words (see numberWord); a line break is "."; each sign or emoji is a word.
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
			return append(spelling, numberWord(text[i:len(text)-len(rest)])...), rest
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

func isBlank(r rune) bool { return r != '\n' && unicode.IsSpace(r) }

// numberWord is "10" for ten, which is also a mark, "15" for as many minutes as make a long wait, and otherwise "0".
func numberWord(number string) string {
	switch {
	case number == "10":
		return "10"
	case len(number) == 2 && number >= "15" || len(number) == 3 && isDigit(rune(number[1])):
		return "15"
	}
	return "0"
}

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

// sound appends a spelling without the differences that Spanish does not pronounce, and which writers so confuse.
func sound(key, spelling []byte) []byte {
	for i, letter := range spelling {
		soft := i+1 < len(spelling) && (spelling[i+1] == 'e' || spelling[i+1] == 'i')
		switch {
		case letter == 'h' && (i == 0 || spelling[i-1] != 'c'), letter == 'u' && i > 0 && spelling[i-1] == 'q':
			continue
		case letter == 'z', letter == 'x', letter == 'c' && soft:
			letter = 's'
		case letter == 'c', letter == 'q':
			letter = 'k'
		case letter == 'g' && soft:
			letter = 'j'
		case letter == 'v':
			letter = 'b'
		case letter == 'y':
			letter = 'l' // as "ll" is, once it is single
		}
		if len(key) == 0 || key[len(key)-1] != letter || letter == 'r' {
			key = append(key, letter)
		}
	}
	return key
}
