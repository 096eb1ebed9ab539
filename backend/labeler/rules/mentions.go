package rules

import (
	"cmp"
	"slices"

	"tanda/backend/shop"
)

// A quote is a whole clause, lengthened or shortened to between these numbers of words where it can be.
const (
	shortestQuote   = 3
	longestQuote    = 24
	shortestOpinion = 2 // "rica comida" must not take in ", mal servicio"
)

// complaints returns the first mention of each problem that a passage names.
func (r *Reader) complaints(p *passage) []shop.Mention {
	var hits []hit
	for _, h := range p.hits {
		if len(h.rules) > 0 && !p.inIdiom(h.span) {
			hits = append(hits, h)
		}
	}
	if r.hers != nil {
		hits = append(hits, r.hers.hits(r.hers.words(p.text))...)
	}
	var complaints []shop.Mention
	for _, h := range hits {
		for _, rule := range h.rules {
			if slices.ContainsFunc(complaints, func(m shop.Mention) bool { return m.Problem == rule.problem }) {
				continue
			}
			if said, holds := p.match(rule, h.span); holds {
				label := shop.Label{Topic: r.catalog[r.catalog.Index(rule.problem)].Topic, Tone: shop.Negative}
				said = p.withConditions(rule, said)
				complaints = append(complaints, p.mention(label, rule.problem, p.lengthen(p.clausesOf(said), shortestQuote), said))
			}
		}
	}
	return complaints
}

// mentions adds to the complaints what the other clauses plainly say. A comment with nothing else has its main label.
func (p *passage) mentions(main shop.Label, complaints []shop.Mention) []shop.Mention {
	mentions := slices.Clone(complaints)
	for _, clause := range p.clauses {
		label, isPlain := p.opinion(clause, main)
		if !isPlain {
			continue
		}
		m := p.mention(label, "", p.lengthen(clause, shortestOpinion), clause)
		isKnown := func(known shop.Mention) bool {
			return known.Label == m.Label || known.Problem != "" && known.Start < m.End && m.Start < known.End
		}
		if !slices.ContainsFunc(mentions, isKnown) {
			mentions = append(mentions, m)
		}
	}
	if len(mentions) == 0 && len(p.clauses) > 0 {
		clause := p.clauseAbout(main.Topic)
		mentions = append(mentions, p.mention(main, "", p.lengthen(clause, shortestQuote), clause))
	}
	slices.SortStableFunc(mentions, func(a, b shop.Mention) int { return cmp.Compare(a.Start, b.Start) })
	return mentions
}

// opinion returns the label of a clause, and whether it is plain enough to be a mention. A faint word is enough
// only for praise in a comment that is praise on the whole.
func (p *passage) opinion(clause span, main shop.Label) (shop.Label, bool) {
	score := p.score(clause)
	label := score.label()
	switch {
	case label.Topic == shop.TopicSuggestion:
		return label, true
	case label.Topic == shop.TopicOther, label.Tone == shop.Neutral, p.isUnreal(span{clause.to - 1, clause.to}):
		return label, false
	case label.Tone == shop.Positive && main.Tone == shop.Positive:
		return label, score.tone >= mild
	case label.Tone == shop.Positive:
		return label, score.tone >= plain
	}
	return label, score.tone <= -plain
}

// clauseAbout returns the first clause on a topic, or else the first of all.
func (p *passage) clauseAbout(topic string) span {
	i := slices.IndexFunc(p.clauses, func(clause span) bool {
		score := p.score(clause)
		return score.label().Topic == topic
	})
	return p.clauses[max(i, 0)]
}

// clausesOf returns the whole clauses in which some words stand.
func (p *passage) clausesOf(s span) span {
	for _, i := range []int{s.from, s.to - 1} {
		if clause := p.at[i].clause; clause.length() > 0 { // a sign between clauses is in none
			s = s.join(clause)
		}
	}
	return s
}

// lengthen adds to a clause such as "y frío" the one before it in its sentence, or else the one after it.
func (p *passage) lengthen(s span, least int) span {
	sentence := p.at[s.from].sentence
	for s.length() < least && sentence.covers(s) && s != sentence {
		if s.from > sentence.from {
			s.from--
		} else {
			s.to++
		}
		s = p.clausesOf(s)
	}
	return s
}

// mention quotes some clauses. If they run on too long, it keeps the part around the words that matter.
func (p *passage) mention(label shop.Label, problem string, quote, matter span) shop.Mention {
	if quote.length() > longestQuote {
		lead := max(longestQuote-matter.length(), 0) / 2
		quote.from = min(max(quote.from, matter.from-lead), quote.to-longestQuote)
		quote.to = quote.from + longestQuote
	}
	for quote.length() > 1 && p.has(quote.from, clauseEnd) {
		quote.from++
	}
	for quote.length() > 1 && p.has(quote.to-1, clauseEnd) {
		quote.to--
	}
	return shop.Mention{Label: label, Problem: problem, Start: p.words[quote.from].start, End: p.words[quote.to-1].end}
}
