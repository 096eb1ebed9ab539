// Package rules gives a comment in Spanish or English a provisional topic and tone, from lists of words.
//
// A comment is cut into words (words.go), the longest listed phrases among them are found (lexicon.go), and
// their senses are added up as negation and the words around them allow (score.go).
package rules

import (
	"fmt"
	"hash/crc32"
	"sync"

	"tanda/backend/shop"
)

// grammarVersion goes up whenever a change to this package's code changes a label.
const grammarVersion = 1

var builtIn = sync.OnceValue(func() *lexicon {
	l, err := compile(listFiles())
	if err != nil {
		panic(err) // the lists are part of the program
	}
	return l
})

// Label returns the topic and the tone of a comment. One with no known word is shop.TopicOther and shop.Neutral.
func Label(comment string) shop.Label {
	l := builtIn()
	var buffer [64]wordID
	var score scorer
	for words := l.words(buffer[:0], comment); len(words) > 0; {
		meaning, length := l.longest(words)
		score.addPhrase(meaning)
		words = words[length:]
	}
	return score.label()
}

// Version names these rules. It changes with any edit to the lists.
var Version = sync.OnceValue(func() string {
	var sum uint32
	for _, text := range listFiles() {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(text))
	}
	return fmt.Sprintf("%d-%08x", grammarVersion, sum)
})
