package privacy

import (
	_ "embed"
	"strconv"
	"strings"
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
