package rules

import (
	"cmp"
	"strings"

	"tanda/backend/shop"
)

// topics are in the order that breaks a tie: the product is named in passing more often than any other.
var topics = [...]string{
	shop.TopicSuggestion, shop.TopicPrice, shop.TopicService, shop.TopicDelivery, shop.TopicHygiene, shop.TopicProduct,
	shop.TopicPremises, shop.TopicOther,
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
	listed bool    // it has a sense
	terms  []*term // those that it is a phrase of
}

// lexicon is the lists as a tree of words.
type lexicon struct {
	numbers  map[string]wordID
	squeezed map[string]wordID // by their spelling with no letter repeated
	sounds   map[string]wordID // by how they sound
	root     node
}

func newLexicon() *lexicon {
	return &lexicon{numbers: map[string]wordID{}, squeezed: map[string]wordID{}, sounds: map[string]wordID{}}
}

// add returns the node of a phrase, which it makes if there is none.
func (l *lexicon) add(phrase string) *node {
	at := &l.root
	var buffer [32]byte
	for rest := phrase; ; {
		var spelling []byte
		spelling, rest = cutWord(buffer[:0], rest)
		if len(spelling) == 0 {
			return at
		}
		at = at.child(l.number(spelling))
	}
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
		if key := string(sound(nil, spelling)); l.sounds[key] == 0 {
			l.sounds[key] = w
		}
		if short := string(squeeze(spelling)); l.squeezed[short] == 0 {
			l.squeezed[short] = w
		}
	}
	return w
}

// word is one word or sign of a comment.
type word struct {
	id         wordID
	start, end int // in bytes
}

// words returns the words of a comment.
func (l *lexicon) words(comment string) []word {
	words := make([]word, 0, len(comment)/4+1)
	var buffer [32]byte
	for rest := comment; ; {
		start := len(comment) - len(strings.TrimLeftFunc(rest, isBlank))
		var spelling []byte
		spelling, rest = cutWord(buffer[:0], rest)
		if len(spelling) == 0 {
			return words
		}
		words = append(words, word{l.identify(spelling), start, len(comment) - len(rest)})
	}
}

// shortestMisspelling keeps "air" from being read as "hair": short words that sound alike are mostly different words.
const shortestMisspelling = 6

// identify finds a word, even if it is stretched or is spelt as it sounds.
func (l *lexicon) identify(spelling []byte) wordID {
	w := l.numbers[string(spelling)]
	switch {
	case w != 0:
		return w
	case isStretched(spelling):
		return l.squeezed[string(squeeze(spelling))]
	case len(spelling) >= shortestMisspelling:
		var buffer [32]byte
		return l.sounds[string(sound(buffer[:0], spelling))]
	}
	return 0
}

// longest returns the sense and the length of the longest phrase with which words begin, or else of one unlisted word.
func (l *lexicon) longest(words []word) (s sense, length int) {
	length = 1
	at := &l.root
	for i, w := range words {
		at = at.next[w.id]
		if at == nil {
			break
		}
		if at.listed {
			s, length = at.sense, i+1
		}
	}
	return s, length
}
