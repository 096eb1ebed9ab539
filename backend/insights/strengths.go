package insights

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// mostListed is how many complaints are few enough to read one by one.
const mostListed = 8

// strengths returns the topics that are praised. "Other" and suggestions name nothing to keep.
func (n findingWriter) strengths(ctx context.Context, q store.Querier, t *tallies) (strengths []Strength, err error) {
	candidates := n.praiseCandidates()
	var all []int32
	for _, c := range candidates {
		all = append(all, c.lines...)
	}
	stored, err := n.readComments(ctx, q, all)
	if err != nil {
		return nil, err
	}
	praise := func(code int32) int { return int(t.whole.topics[code][positiveTone]) }
	for _, code := range topCodes(len(n.topics), len(n.topics),
		func(code int32) bool {
			return praise(code) > 0 && n.topics[code].Key != shop.TopicOther && n.topics[code].Key != shop.TopicSuggestion
		},
		func(a, b int32) int { return praise(b) - praise(a) }) {
		praised := shop.Label{Topic: n.topics[code].Key, Tone: shop.Positive}
		lines := n.quotables(stored, candidates[code].lines, func(m shop.Mention) bool { return m.Label == praised })
		strength := Strength{Topic: praised.Topic, Comments: praise(code), Base: t.whole.tones.labelled(), Filter: n.filter.about(praised.Topic)}
		strength.Filter.Tone = shop.Positive
		strength.Sentence = n.language.Say("ranking.praised_in", shop.Facts{"Count": strength.Comments, "Of": strength.Base, "Topic": n.topicPhrase(int(code))})
		strength.Quotes = chooseQuotes(lines, false, strength.Filter)
		strengths = append(strengths, strength)
	}
	return strengths, nil
}

// praiseCandidates returns those of each topic.
func (s *selection) praiseCandidates() []quoteCandidates {
	candidates := make([]quoteCandidates, len(s.topics))
	spent := make([]bool, len(s.summaries)) // by summary: its comments can add nothing more
	for _, i := range s.newest {
		if spent[s.summary[i]] || s.marks[i]&commentMark == 0 {
			continue
		}
		full := true
		for _, said := range s.topicsAt(int(i)) {
			if c := &candidates[said.topic]; said.tone == positiveTone {
				c.offer(s.snapshot, i)
				full = full && c.isFull()
			}
		}
		spent[s.summary[i]] = full
	}
	return candidates
}

// fewComplaints returns every comment that holds a complaint, or none if they are many.
func (s *selection) fewComplaints(ctx context.Context, q store.Querier, t *tallies) ([]Comment, error) {
	if t.holding[negativeTone] == 0 || t.holding[negativeTone] > mostListed {
		return nil, nil
	}
	var lines []int32
	for _, i := range s.newest {
		if s.marks[i]&commentMark != 0 && slices.ContainsFunc(s.topicsAt(int(i)), func(said topicTone) bool { return said.tone == negativeTone }) {
			lines = append(lines, i)
		}
	}
	return s.commentsAt(ctx, q, lines)
}
