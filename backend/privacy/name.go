package privacy

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// word is a word of a text, folded.
type word struct {
	span
	folded string
}

func appendWords(words []word, text string) []word {
	for at := 0; ; {
		start := skip(text, at, func(r rune) bool { return !isLetter(r) })
		if start == len(text) {
			return words
		}
		at = skip(text, start, isLetter)
		words = append(words, word{span{start, at}, fold(text[start:at])})
	}
}

// name is the folded words of a name cell.
type name []string

func readName(cell string) name {
	const mostWords = 64 // each is compared with every word of the text
	n := make(name, 0, 4)
	cell, _ = withoutContacts(cell)
	for _, w := range appendWords(make([]word, 0, 8), cell) {
		// The marks' own words are placeholders too, so no name matches a mark.
		if !lexicon["placeholder"][w.folded] && len(n) < mostWords {
			n = append(n, w.folded)
		}
	}
	if !slices.ContainsFunc(n, func(part string) bool { return len(part) > 1 && !lexicon["particle"][part] }) {
		return nil
	}
	return n
}

// match counts the words, from the first, that are the whole name or a part that stands for it.
func (n name) match(words []word) int {
	if len(words) >= len(n) && slices.EqualFunc(n, words[:len(n)], func(part string, w word) bool { return part == w.folded }) {
		return len(n)
	}
	if first := words[0].folded; slices.Contains(n, first) && utf8.RuneCountInString(first) >= 3 && !lexicon["particle"][first] {
		return 1
	}
	return 0
}

func findNames(text string, cells []string) []span {
	if text == "" {
		return nil
	}
	var names []name
	for _, cell := range cells {
		if n := readName(cell); n != nil {
			names = append(names, n)
		}
	}
	if names == nil {
		return nil
	}

	var spans []span
	open := false // only the names' own small words stand between the last span and here
	words := appendWords(make([]word, 0, 32), text)
	for i := 0; i < len(words); {
		size, own := 0, false
		for _, n := range names {
			size, own = max(size, n.match(words[i:])), own || slices.Contains(n, words[i].folded)
		}
		open = open && own && joinsNames(text[words[i-1].end:words[i].start])
		switch {
		case size == 0:
		case open:
			spans[len(spans)-1].end = words[i+size-1].end
		default:
			spans, open = append(spans, span{words[i].start, words[i+size-1].end}), true
		}
		i += max(size, 1)
	}
	return spans
}

func joinsNames(gap string) bool {
	return strings.TrimFunc(gap, isBlank) == "" || gap == "-" || gap == "'" || gap == "’"
}
