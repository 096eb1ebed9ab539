package insights

import (
	"bytes"
	_ "embed" // the dishes
	"slices"
	"strings"
	"sync"
	"unicode"

	"tanda/backend/shop"
)

//go:embed dishes.txt
var dishesText string

// dishList gives a code to each dish that a text can name. Code 0 is no dish.
type dishList struct {
	names []string
	codes map[string]uint16 // by folded word
}

var dishes = sync.OnceValue(func() dishList {
	d := dishList{names: []string{""}, codes: map[string]uint16{}}
	for line := range strings.Lines(dishesText) {
		entries, _, _ := strings.Cut(line, "#")
		for entry := range strings.FieldsSeq(entries) {
			names := strings.Split(entry, "/")
			for _, name := range names {
				word, code := shop.NameKey([]byte(name)), uint16(len(d.names))
				d.codes[word], d.codes[word+"s"], d.codes[word+"es"] = code, code, code
			}
			d.names = append(d.names, names[0])
		}
	}
	return d
})

func (d dishList) find(name string) uint16 { return d.codes[shop.NameKey([]byte(name))] }

// appendNamed appends the dishes that a folded text names, each once.
func (d dishList) appendNamed(named []uint16, folded []byte) []uint16 {
	start := len(named)
	for word := range bytes.FieldsFuncSeq(folded, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if code := d.codes[string(word)]; code != 0 && !slices.Contains(named[start:], code) {
			named = append(named, code)
		}
	}
	return named
}
