package privacy

import (
	"unicode"
	"unicode/utf8"
)

// numberPrefixes holds the first three letters of every word that can be part of a number.
var numberPrefixes = func() (set [1 << 15]bool) {
	add := func(word string) {
		if len(word) >= 3 {
			set[prefixCode(word)] = true
		}
	}
	add("OOO")
	for word := range numberWords {
		add(word)
	}
	for _, list := range []string{"and", "twice", "thrice", "dash"} {
		for word := range lexicon[list] {
			add(word)
		}
	}
	return set
}()

// prefixCode packs the first three letters of a word into a number, ignoring case.
func prefixCode(word string) int {
	return int(word[0]&31)<<10 | int(word[1]&31)<<5 | int(word[2]&31)
}

// mayHoldContact is a quick test that lets most comments skip the full search. A phone needs
// enough digits, or what may be number words, with no other word between them.
func mayHoldContact(text string) (phone, email bool) {
	const (
		digitsInWord = 3
		accented     = 0xc3 // the first byte of á, ñ and the other accented letters
	)
	digits := 0
	for i := 0; i < len(text); {
		switch c := text[i]; {
		case c == ' ':
			i++
		case isASCIILetter(c):
			start := i
			for i++; i < len(text) && (isASCIILetter(text[i]) || text[i] == accented); i++ {
				if text[i] == accented && i+1 < len(text) {
					i++
				}
			}
			switch {
			case i-start < 3: // "y", "oh", or O for zero
			case numberPrefixes[prefixCode(text[start:])]:
				digits += digitsInWord
			default:
				email = email || prefixCode(text[start:]) == prefixCode("arroba")
				phone, digits = phone || digits >= fewestDigits, 0
			}
		case c < utf8.RuneSelf:
			if isASCIIDigit(c) {
				digits++
			}
			email = email || c == '@' || (c == '(' || c == '[') && atSignSize(text, i) > 0
			i++
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			if unicode.IsDigit(r) {
				digits++
			}
			email = email || r == '＠'
			i += size
		}
	}
	return phone || digits >= fewestDigits, email
}

func isASCIILetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isASCIIDigit(c byte) bool  { return c-'0' < 10 }
