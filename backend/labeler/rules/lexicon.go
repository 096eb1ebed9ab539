package rules

import (
	"cmp"

	"tanda/backend/shop"
)

// topics are in the order that breaks a tie: the product is named in passing more often than any other.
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

// wordID identifies a word that some phrase holds. Every other word is 0.
type wordID int32

// node is a listed phrase, or the beginning of one.
type node struct {
	next   map[wordID]*node
	sense  sense
	listed bool
}

// lexicon is the lists as a tree of words.
type lexicon struct {
	numbers  map[string]wordID
	squeezed map[string]wordID // by their spelling with no letter repeated
	root     node
}

func newLexicon() *lexicon {
	return &lexicon{numbers: map[string]wordID{}, squeezed: map[string]wordID{}}
}

func (l *lexicon) add(phrase string, s sense) {
	at := &l.root
	for rest := phrase; ; {
		var spelling []byte
		spelling, rest = cutWord(nil, rest)
		if len(spelling) == 0 {
			break
		}
		at = at.child(l.number(spelling))
	}
	at.sense, at.listed = at.sense.with(s), true
}

func (n *node) child(w wordID) *node {
	if n.next == nil {
		n.next = map[wordID]*node{}
	}
	if n.next[w] == nil {
		n.next[w] = &node{}
	}
	return n.next[w]
}

func (l *lexicon) number(spelling []byte) wordID {
	w, known := l.numbers[string(spelling)]
	if !known {
		w = wordID(len(l.numbers) + 1)
		l.numbers[string(spelling)] = w
		if short := string(squeeze(spelling)); l.squeezed[short] == 0 {
			l.squeezed[short] = w
		}
	}
	return w
}

// words appends the words of a comment.
func (l *lexicon) words(words []wordID, comment string) []wordID {
	var buffer [32]byte
	for {
		var spelling []byte
		spelling, comment = cutWord(buffer[:0], comment)
		if len(spelling) == 0 {
			return words
		}
		w := l.numbers[string(spelling)]
		if w == 0 && isStretched(spelling) {
			w = l.squeezed[string(squeeze(spelling))]
		}
		words = append(words, w)
	}
}

// longest returns the sense and the length of the longest phrase with which words begin, or else of one unlisted word.
func (l *lexicon) longest(words []wordID) (s sense, length int) {
	length = 1
	at := &l.root
	for i, w := range words {
		at = at.next[w]
		if at == nil {
			break
		}
		if at.listed {
			s, length = at.sense, i+1
		}
	}
	return s, length
}
