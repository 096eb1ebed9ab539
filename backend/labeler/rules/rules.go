// Package rules gives a comment in Spanish or English a provisional label and mentions, from lists of words.
//
// A comment is cut into words (words.go), which are looked up in the lists (lexicon.go). Its label is the sum of
// their senses (score.go). For its mentions it is cut into clauses (passage.go), in which rules find problems
// (patterns.go, match.go); what is left is praise, or a complaint with no problem (mentions.go).
package rules

import (
	"fmt"
	"hash/crc32"
	"sync"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

// grammarVersion goes up whenever a change to this package's code changes a label or a mention.
const grammarVersion = 2

var builtIn = sync.OnceValue(func() *lexicon {
	l, err := compile(listFiles())
	if err != nil {
		panic(err) // the lists are part of the program
	}
	return l
})

// Reader reads comments for one shop. It is safe for concurrent use.
type Reader struct {
	catalog problems.Catalog
	hers    *lexicon // the owner's own phrases, or nil
}

// NewReader returns a reader that finds the built-in problems, and the phrases of those in the catalog.
func NewReader(catalog problems.Catalog) *Reader {
	return &Reader{catalog: catalog, hers: ownPhrases(catalog)}
}

// Read returns the main label of a comment, and its mentions in the order of the text.
// A comment with no known word is shop.TopicOther and shop.Neutral.
func (r *Reader) Read(comment string) (shop.Label, []shop.Mention) {
	p := newPassage(builtIn(), comment)
	whole := p.score(span{0, len(p.words)})
	label := whole.label()
	complaints := r.complaints(p)
	if len(complaints) > 0 && (label.Tone == shop.Neutral && label.Topic != shop.TopicSuggestion || label == vagueComplaint) {
		label = complaints[0].Label
	}
	return label, p.mentions(label, complaints)
}

var vagueComplaint = shop.Label{Topic: shop.TopicOther, Tone: shop.Negative}

// Version names these rules. It changes with any edit to the lists, and to a problem's topic or phrases.
func (r *Reader) Version() string {
	sum := listsChecksum()
	for _, p := range r.catalog {
		sum = crc32.Update(sum, crc32.IEEETable, fmt.Appendf(nil, "%s %s %q", p.Key, p.Topic, p.Phrases))
	}
	return fmt.Sprintf("%d-%08x", grammarVersion, sum)
}

var listsChecksum = sync.OnceValue(func() (sum uint32) {
	for _, text := range listFiles() {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(text))
	}
	return sum
})
