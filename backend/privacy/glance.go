package privacy

import (
	"unicode"
	"unicode/utf8"
)

// numberOpenings holds the first three letters of every word that can be part of a number.
var numberOpenings = func() (set [1 << 15]bool) {
	add := func(word string) {
		if len(word) >= 3 {
			set[opening(word)] = true
		}
	}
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

func opening(word string) int {
	return int(word[0]&31)<<10 | int(word[1]&31)<<5 | int(word[2]&31)
}

// mayHoldPhone is the quick look that spares most comments the full reading.
// It looks for enough digits, or what may be number words, with no other word between them.
func mayHoldPhone(text string) bool {
	const (
		digitsInWord = 3
		accented     = 0xc3 // the first byte of á, ñ and their kin
	)
	digits := 0
	for i := 0; i < len(text) && digits < fewestDigits; {
		switch c := text[i]; {
		case isASCIILetter(c):
			start := i
			for i++; i < len(text) && (isASCIILetter(text[i]) || text[i] == accented); i++ {
				if text[i] == accented && i+1 < len(text) {
					i++
				}
			}
			switch {
			case i-start < 3: // "y", "oh", or O for zero
			case numberOpenings[opening(text[start:])]:
				digits += digitsInWord
			default:
				digits = 0
			}
		case c < utf8.RuneSelf:
			if isASCIIDigit(c) {
				digits++
			}
			i++
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			if unicode.IsDigit(r) {
				digits++
			}
			i += size
		}
	}
	return digits >= fewestDigits
}

func isASCIILetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isASCIIDigit(c byte) bool  { return c-'0' < 10 }
