package rules

// span is a run of a comment's words. The one at index to is not in it.
type span struct{ from, to int }

func (s span) length() int            { return s.to - s.from }
func (s span) covers(inner span) bool { return s.from <= inner.from && inner.to <= s.to }
func (s span) join(other span) span   { return span{min(s.from, other.from), max(s.to, other.to)} }

// hit is a place where a term occurs.
type hit struct {
	span
	*term
}

// hits returns every occurrence of every term, by where they begin and then by length.
func (l *lexicon) hits(words []word) []hit {
	hits := make([]hit, 0, 4*len(words))
	for from := range words {
		at := &l.root
		for to := from; to < len(words) && at.next != nil; to++ {
			at = at.next[words[to].id]
			if at == nil {
				break
			}
			for _, t := range at.terms {
				hits = append(hits, hit{span{from, to + 1}, t})
			}
		}
	}
	return hits
}

// position is what is known of one word of a passage.
type position struct {
	marks    mark
	idiom    span // the longest that holds it
	clause   span
	sentence span // up to a turn
	hits     span // those that begin here, as indexes into the passage's hits
}

// passage is a comment cut into words, clauses and sentences.
type passage struct {
	text    string
	lexicon *lexicon
	words   []word
	at      []position // of each word
	hits    []hit
	clauses []span
	found   map[*term]bool // whether a term occurs, for those that a rule has asked about
}

func newPassage(l *lexicon, text string) *passage {
	words := l.words(text)
	p := &passage{text: text, lexicon: l, words: words, at: make([]position, len(words)), hits: l.hits(words)}
	p.indexHits()
	p.markWords()
	for _, sentence := range p.split(span{0, len(words)}, sentenceEnd|turn) {
		for _, clause := range p.split(sentence, clauseEnd) {
			p.clauses = append(p.clauses, clause)
			for i := clause.from; i < clause.to; i++ {
				p.at[i].clause, p.at[i].sentence = clause, sentence
			}
		}
	}
	return p
}

func (p *passage) markWords() {
	for _, h := range p.hits {
		for i := h.from; i < h.to && h.marks&idiom != 0; i++ {
			if h.length() > p.at[i].idiom.length() {
				p.at[i].idiom = h.span
			}
		}
	}
	for _, h := range p.hits {
		marks := h.marks
		if p.inIdiom(h.span) {
			marks &= subjects | transparent // "café frío" is still a drink
		}
		for i := h.from; i < h.to; i++ {
			p.at[i].marks |= marks
		}
	}
}

func (p *passage) inIdiom(s span) bool { return p.at[s.from].idiom.covers(s) }

func (p *passage) has(i int, m mark) bool { return p.at[i].marks&m != 0 }

// split cuts a span at the words with a mark, and leaves those out.
func (p *passage) split(s span, at mark) []span {
	var pieces []span
	from := s.from
	for i := s.from; i <= s.to; i++ {
		if i < s.to && !p.has(i, at) {
			continue
		}
		if from < i {
			pieces = append(pieces, span{from, i})
		}
		from = i + 1
	}
	return pieces
}

// hitsWithin returns the hits that begin in a span.
func (p *passage) hitsWithin(s span) []hit {
	return p.hits[p.at[s.from].hits.from:p.at[s.to-1].hits.to]
}

func (p *passage) indexHits() {
	next := 0
	for i := range p.at {
		first := next
		for next < len(p.hits) && p.hits[next].from == i {
			next++
		}
		p.at[i].hits = span{first, next}
	}
}

// score adds up the senses of some words.
func (p *passage) score(s span) scorer {
	var score scorer
	for words := p.words[s.from:s.to]; len(words) > 0; {
		meaning, length := p.lexicon.longest(words)
		score.addPhrase(meaning)
		words = words[length:]
	}
	return score
}
