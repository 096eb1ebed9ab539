package rules

import "slices"

// reach is how many words may stand between what is said and its subject, its condition or what makes it unreal.
const reach = 10

// forwardReach is the same for a subject that comes after: "muy fríos estaban los tacos".
const forwardReach = 4

// match reports whether a rule holds of the words said, and returns those with their subject.
func (p *passage) match(r rule, said span) (span, bool) {
	if p.isDenied(said) != r.denied || p.isUnreal(said) {
		return said, false
	}
	for _, s := range r.steps {
		next, found := p.follow(said, s)
		if !found {
			return said, false
		}
		said = said.join(next)
	}
	for _, c := range r.conditions {
		if p.occurs(c, said) == c.absent {
			return said, false
		}
	}
	if r.of == 0 {
		return said, true
	}
	subject, found := p.subjectOf(said)
	if !found {
		return said, r.of&nothing != 0
	}
	if !p.has(subject, r.of) {
		subject = p.partner(subject, said)
	}
	return said.join(span{subject, subject + 1}), p.has(subject, r.of)
}

// withConditions adds to the words said the nearby ones that the rule needs, so that a quote shows why it holds.
func (p *passage) withConditions(r rule, said span) span {
	near := p.hitsWithin(p.around(said))
	for _, c := range r.conditions {
		i := slices.IndexFunc(near, func(h hit) bool { return h.term == c.term && !said.covers(h.span) })
		if i >= 0 && !c.absent {
			said = said.join(near[i].span)
		}
	}
	return said
}

// partner goes from "comida" to "atención" in "pésima comida y atención": a clause that only names a subject shares
// what is said of the one beside it. With no such clause, it returns the subject.
func (p *passage) partner(subject int, said span) int {
	clause := p.at[subject].clause
	beside := clause.from - 2
	if subject >= said.to {
		beside = clause.to + 1
	}
	sentence := p.at[subject].sentence
	if beside < sentence.from || beside >= sentence.to {
		return subject
	}
	clause = p.at[beside].clause
	saysSomething := slices.ContainsFunc(p.at[clause.from:clause.to], func(at position) bool { return at.marks&(subjects|genitive) == 0 })
	if saysSomething || clause.length() == 0 {
		return subject
	}
	return clause.to - 1
}

// follow returns where a step's term follows the words said. No denial may come between.
func (p *passage) follow(said span, s step) (span, bool) {
	gap := s.gap
	for i := said.to; i < p.around(said).to && gap >= 0; i++ {
		for _, h := range p.hitsWithin(span{i, i + 1}) {
			if h.term == s.term && !p.inIdiom(h.span) {
				return h.span, true
			}
		}
		if p.has(i, denial|clauseEnd) {
			break
		}
		if !p.has(i, transparent) {
			gap--
		}
	}
	return span{}, false
}

// around returns the words of the same sentence that are within reach of a span.
func (p *passage) around(s span) span {
	return span{max(p.at[s.from].sentence.from, s.from-reach), min(p.at[s.to-1].sentence.to, s.to+reach)}.join(s)
}

func (p *passage) isDenied(said span) bool {
	for i := said.from - 1; i >= max(p.at[said.from].clause.from, said.from-reach); i-- {
		if p.has(i, denial) || !p.has(i, transparent) {
			return p.has(i, denial)
		}
	}
	return false
}

func (p *passage) isUnreal(said span) bool {
	from := max(p.at[said.from].clause.from, said.from-reach)
	return slices.ContainsFunc(p.at[from:said.from], func(at position) bool { return at.marks&unreal != 0 })
}

func (p *passage) occurs(c condition, said span) bool {
	isIt := func(h hit) bool { return h.term == c.term && !p.inIdiom(h.span) }
	if !c.anywhere {
		return slices.ContainsFunc(p.hitsWithin(p.around(said)), func(h hit) bool { return isIt(h) && !said.covers(h.span) })
	}
	if p.found == nil {
		p.found = make(map[*term]bool)
	}
	if _, asked := p.found[c.term]; !asked {
		p.found[c.term] = slices.ContainsFunc(p.hits, isIt)
	}
	return p.found[c.term]
}

// subjectOf returns the word that something is said of. That is the next one ("mala atención"), or else the nearest
// before it in its clause, after it in its clause, or before it in its sentence.
func (p *passage) subjectOf(said span) (int, bool) {
	near, clause := p.around(said), p.at[said.from].clause
	isSubject := func(i int) bool { return near.from <= i && i < near.to && p.has(i, subjects) }
	if isSubject(said.to) && !isSubject(said.from-1) {
		return said.to, true
	}
	before := said.from - 1
	for before >= near.from && !isSubject(before) {
		before--
	}
	if before < max(clause.from, near.from) {
		for after := said.to; after < min(clause.to, near.to, said.to+forwardReach); after++ {
			if isSubject(after) {
				return after, true
			}
		}
	}
	if before < near.from {
		return 0, false
	}
	return p.head(before, near.from), true
}

// head goes from "tacos" to "precio" in "el precio de los tacos", but no further back than the word first.
func (p *passage) head(subject, first int) int {
	for i := subject - 1; i >= first && p.has(i, genitive|subjects); i-- {
		if p.has(i, subjects) && p.has(i+1, genitive) {
			subject = i
		}
	}
	return subject
}
