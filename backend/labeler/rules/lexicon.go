package rules

import (
	"cmp"

	"tanda/backend/shop"
)

// topics are in the order that settles a tie: the product is named in passing more often than any other.
var topics = [...]string{
	shop.TopicSuggestion, shop.TopicPrice, shop.TopicService, shop.TopicDelivery, shop.TopicProduct, shop.TopicOther,
}

// sense is what a listed phrase says.
type sense struct {
	role  role
	tone  float32              // from -3 to 3
	about [len(topics)]float32 // how strongly it points to each topic
}

// with lets a phrase stand in several lists, as in one for its tone and one for its topic.
func (s sense) with(other sense) sense {
	s.role, s.tone = cmp.Or(other.role, s.role), cmp.Or(other.tone, s.tone)
	for i, weight := range other.about {
		s.about[i] = max(s.about[i], weight)
	}
	return s
}

// word numbers a word that some phrase holds. Every other is 0.
type word int32

// node is a listed phrase, or the beginning of one.
type node struct {
	next   map[word]*node
	sense  sense
	listed bool
}

// lexicon is the lists as a tree of words.
type lexicon struct {
	numbers  map[string]word
	squeezed map[string]word // by their spelling with no letter repeated
	root     node
}

func newLexicon() *lexicon {
	return &lexicon{numbers: map[string]word{}, squeezed: map[string]word{}}
}

func (l *lexicon) add(phrase string, s sense) {
	at := &l.root
	for rest := phrase; ; {
		var spelling []byte
		if spelling, rest = cutWord(nil, rest); len(spelling) == 0 {
			break
		}
		at = at.child(l.number(spelling))
	}
	at.sense, at.listed = at.sense.with(s), true
}

func (n *node) child(w word) *node {
	if n.next == nil {
		n.next = map[word]*node{}
	}
	if n.next[w] == nil {
		n.next[w] = &node{}
	}
	return n.next[w]
}

func (l *lexicon) number(spelling []byte) word {
	w, known := l.numbers[string(spelling)]
	if !known {
		w = word(len(l.numbers) + 1)
		l.numbers[string(spelling)] = w
		if short := string(squeeze(spelling)); l.squeezed[short] == 0 {
			l.squeezed[short] = w
		}
	}
	return w
}

// words appends the words of a comment.
func (l *lexicon) words(words []word, comment string) []word {
	var buffer [32]byte
	for {
		var spelling []byte
		if spelling, comment = cutWord(buffer[:0], comment); len(spelling) == 0 {
			return words
		}
		w := l.numbers[string(spelling)]
		if w == 0 && isStretched(spelling) {
			w = l.squeezed[string(squeeze(spelling))]
		}
		words = append(words, w)
	}
}

// longest returns the sense and the length of the longest phrase with which words begin, or else of one idle word.
func (l *lexicon) longest(words []word) (s sense, length int) {
	length = 1
	at := &l.root
	for i, w := range words {
		if at = at.next[w]; at == nil {
			break
		}
		if at.listed {
			s, length = at.sense, i+1
		}
	}
	return s, length
}
