package insights

import (
	"reflect"
	"slices"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

// annotation is a shop.Annotation in codes.
type annotation struct {
	label
	mentions int32
}

// topicTone is the one tone that a comment counts for on a topic.
type topicTone struct {
	topic uint16
	tone  uint8
}

// toneStrength orders the tones of one topic: a complaint beats praise, so that praise never hides it.
var toneStrength = [...]int{neutralTone: 1, positiveTone: 2, negativeTone: 3}

// summary is what a comment counts for: each of its topics and problems, once. Comments share summaries.
type summary struct {
	topics     []topicTone
	problems   []int32 // places in the catalog
	mentionsBy uint8
}

// toneOn returns noTone for a topic that the comment does not mention.
func (m *summary) toneOn(topic int) uint8 {
	for _, t := range m.topics {
		if int(t.topic) == topic {
			return t.tone
		}
	}
	return noTone
}

func (m *summary) addTopic(t topicTone) {
	at := slices.IndexFunc(m.topics, func(other topicTone) bool { return other.topic == t.topic })
	switch {
	case t.topic == 0 || t.tone == noTone:
	case at < 0:
		m.topics = append(m.topics, t)
	case toneStrength[t.tone] > toneStrength[m.topics[at].tone]:
		m.topics[at] = t
	}
}

// summaryTable is the summary of each distinct set of annotations. Code 0 is that of no label.
// It only grows, and serves one snapshot after another while topics and problems stay the same.
type summaryTable struct {
	topics  topicList
	catalog problems.Catalog

	summaries []summary
	codes     map[shop.Labels[annotation]]int32
}

func newSummaryTable(topics topicList, catalog problems.Catalog) *summaryTable {
	return &summaryTable{topics: topics, catalog: catalog, summaries: []summary{{}}, codes: map[shop.Labels[annotation]]int32{{}: 0}}
}

func (t *summaryTable) fits(topics topicList, catalog problems.Catalog) bool {
	return t != nil && slices.Equal(t.topics, topics) && reflect.DeepEqual(t.catalog, catalog)
}

// summarizer adds to a table the summaries that it lacks.
type summarizer struct {
	*summaryTable
	mentions *codeList[string]
}

func (z *summarizer) code(all shop.Labels[annotation]) int32 {
	code, known := z.codes[all]
	if !known {
		code = int32(len(z.summaries))
		z.summaries, z.codes[all] = append(z.summaries, z.summarize(all)), code
	}
	return code
}

func (z *summarizer) summarize(all shop.Labels[annotation]) summary {
	main, _ := all.InForce()
	_, author := shop.Labels[int32]{
		OwnerForComment: all.OwnerForComment.mentions, OwnerForEqualTexts: all.OwnerForEqualTexts.mentions,
		Claude: all.Claude.mentions, Rules: all.Rules.mentions,
	}.InForce()
	result := summary{mentionsBy: uint8(slices.Index(authorCodes, author))}
	result.addTopic(topicTone{main.topic, main.tone})
	for _, stored := range shop.MentionsInForce(shop.Labels[shop.Annotation]{
		OwnerForComment: z.decode(all.OwnerForComment), OwnerForEqualTexts: z.decode(all.OwnerForEqualTexts),
		Claude: z.decode(all.Claude), Rules: z.decode(all.Rules),
	}) {
		mention := z.catalog.Mend(stored)
		l := z.topics.encode(mention.Label)
		result.addTopic(topicTone{l.topic, l.tone})
		if problem := int32(z.catalog.Index(mention.Problem)); problem >= 0 && !slices.Contains(result.problems, problem) {
			result.problems = append(result.problems, problem)
		}
	}
	return result
}

func (z *summarizer) decode(a annotation) shop.Annotation {
	return shop.Annotation{Label: shop.Label{Topic: z.topics[a.topic].Key, Tone: toneCodes[a.tone]}, Mentions: shop.StoredMentions(z.mentions.values[a.mentions])}
}

func (s *snapshot) summaryAt(i int) *summary { return &s.summaries[s.summary[i]] }

// topicsAt returns the topics that a line's comment counts for in this selection.
func (s *selection) topicsAt(i int) []topicTone {
	topics := s.summaryAt(i).topics
	if s.onlyTopic == 0 {
		return topics
	}
	at := slices.IndexFunc(topics, func(t topicTone) bool { return int(t.topic) == s.onlyTopic })
	return topics[at : at+1]
}

// toneAt returns the tone that a line's comment counts for in this selection: on the filter's topic, or else its main one.
func (s *selection) toneAt(i int) uint8 {
	if s.onlyTopic == 0 {
		return s.labels[i].tone
	}
	return s.summaryAt(i).toneOn(s.onlyTopic)
}
