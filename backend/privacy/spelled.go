package privacy

import (
	"strconv"
	"strings"
)

// readSpelled reads a number in words: "cincuenta y cinco", "twenty-one", "doble cero".
func readSpelled(text string, at int) (group, bool) {
	word, end := wordAfter(text, at)
	g := group{span: span{at, end}, spelled: true}
	if value, ok := numberWords[word]; ok {
		value, g.end = completeNumber(text, end, value)
		g.digits = strconv.Itoa(value)
		return g, true
	}
	times := 2
	if lexicon["thrice"][word] {
		times = 3
	} else if !lexicon["twice"][word] {
		return g, false
	}
	word, end = wordAfter(text, end)
	value, ok := numberWords[word]
	if ok {
		g.digits, g.end = strings.Repeat(strconv.Itoa(value), times), end
	}
	return g, ok
}

// completeNumber takes in the words after at that belong to the same number as value.
func completeNumber(text string, at, value int) (total, end int) {
	for {
		next := at
		if runeAt(text, next) == '-' {
			next++
		}
		word, next := wordAfter(text, next)
		if lexicon["and"][word] {
			word, next = wordAfter(text, next)
		}
		switch part := numberWords[word]; {
		case part == 0 || value == 0:
			return value, at
		case part == 100 && value < 10 && word == "hundred", part == 1000 && value < 1000:
			value *= part
		case part < roomIn(value):
			value += part
		default:
			return value, at
		}
		at = next
	}
}

// roomIn gives the power of ten below which another word can add to value: 10 for fifty, 100 for two hundred.
func roomIn(value int) int {
	room := 1
	for value > 10 && room < 1000 && value%(room*10) == 0 {
		room *= 10
	}
	return room
}
