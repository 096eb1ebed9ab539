package shop

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

var keyWord = regexp.MustCompile(`[a-z0-9]+`)

// NewKey makes a key of a name, in a-z, 0-9 and underscores, so that it is safe in a schema or a spreadsheet.
// The fallback stands for a name that has none of those.
func NewKey(name, fallback string, taken func(key string) bool) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) { // not only accents: the frame of "1️⃣" must not split a word either
			return -1
		}
		return FoldRune(r)
	}, name)
	stem := cmp.Or(strings.Join(keyWord.FindAllString(plain, -1), "_"), fallback)
	key := stem
	for n := 2; taken(key); n++ {
		key = fmt.Sprint(stem, "_", n)
	}
	return key
}

// SameName reports whether two names differ only in case and accents.
// It compares as Spanish sorts and does not fold, so that "pena" and "peña" are two names.
func SameName(a, b string) bool {
	return collate.New(language.Spanish, collate.Loose).CompareString(a, b) == 0
}
