package insights

import (
	"context"
	"hash/maphash"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// label is a topic, a tone and who gave them, in codes. The zero value is no label.
type label struct {
	topic    uint16
	tone, by uint8
	review   bool // Claude's answer was of no use
}

// The codes of tones and authors are their places in these lists.
var (
	toneCodes   = []shop.Tone{"", shop.Positive, shop.Neutral, shop.Negative}
	authorCodes = []shop.LabelAuthor{"", shop.ByRules, shop.ByClaude, shop.ByOwner}
)

const (
	noTone = iota
	positiveTone
	neutralTone
	negativeTone
)

const (
	byNobody = iota
	byRules
	byClaude
	byOwner
)

// topicList gives a code to each topic. Code 0 is no topic.
type topicList []shop.Topic

func (t topicList) code(key string) int {
	return slices.IndexFunc(t, func(topic shop.Topic) bool { return topic.Key == key })
}

// reloaded returns the stored topics. Those in t keep their codes, which labels already loaded still use.
func (t topicList) reloaded(ctx context.Context, q store.Querier) (topicList, error) {
	next := slices.Clone(t)
	if next == nil {
		next = topicList{{}}
	}
	var topic shop.Topic
	err := store.Each(ctx, q, []any{&topic.Key, &topic.Name}, func() error {
		if code := next.code(topic.Key); code >= 0 {
			next[code] = topic
		} else {
			next = append(next, topic)
		}
		return nil
	}, "SELECT key, name FROM topics ORDER BY position")
	return next, err
}

// eachLabel visits the rows of a table of labels, each with the value of its column key.
func eachLabel(ctx context.Context, q store.Querier, topics topicList, by uint8, key, table string, visit func(int64, label), args ...any) error {
	var (
		id          int64
		topic, tone string
	)
	return store.Each(ctx, q, []any{&id, &topic, &tone}, func() error {
		visit(id, label{topic: uint16(max(topics.code(topic), 0)), tone: uint8(slices.Index(toneCodes, shop.Tone(tone))), by: by})
		return nil
	}, "SELECT "+key+", coalesce(topic, ''), coalesce(tone, '') FROM "+table, args...)
}

// automaticLabels are the labels of one text that the owner did not give.
type automaticLabels struct {
	claude, rules label
	unusable      bool // Claude answered, but with no label
}

// inForce chooses among the text's labels and the owner's, which are zero where she gave none.
func (a automaticLabels) inForce(forComment, forEqualTexts label) label {
	all := shop.Labels[label]{OwnerForComment: forComment, OwnerForEqualTexts: forEqualTexts, Claude: a.claude, Rules: a.rules}
	l, author := all.InForce()
	l.review = a.unusable && author != shop.ByOwner
	return l
}

// loadAutomatic reads each text's labels by the rules and by Claude.
func (s *snapshot) loadAutomatic(ctx context.Context, q store.Querier) ([]automaticLabels, error) {
	ofText := make([]automaticLabels, len(s.texts.ids))
	err := eachLabel(ctx, q, s.topics, byRules, "text_id", "rule_labels", func(id int64, l label) {
		ofText[s.texts.code(id)].rules = l
	})
	if err != nil {
		return nil, err
	}
	return ofText, eachLabel(ctx, q, s.topics, byClaude, "text_id", "claude_labels", func(id int64, l label) {
		if text := &ofText[s.texts.code(id)]; l.tone == noTone {
			text.unusable = true
		} else {
			text.claude = l
		}
	})
}

// loadLabels reads the owner's labels, and gives each line the label in force.
func (s *snapshot) loadLabels(ctx context.Context, q store.Querier) error {
	s.labels, s.agreement = make([]label, len(s.id)), shop.Agreement{}
	forEqualTexts, compared := make([]label, len(s.automatic)), map[int32]bool{}
	err := eachLabel(ctx, q, s.topics, byOwner, "text_id", "owner_labels", func(id int64, l label) {
		text := s.texts.code(id)
		forEqualTexts[text] = l
		// One label for every equal comment is stored for each spelling, and counts once.
		if alike := s.texts.alike[text]; !compared[alike] && s.automatic[text].claude.by == byClaude {
			compared[alike] = true
			s.compareWithClaude(l, text)
		}
	})
	if err != nil {
		return err
	}
	for i, text := range s.text {
		if text != 0 {
			s.labels[i] = s.automatic[text].inForce(label{}, forEqualTexts[text])
		}
	}
	return s.loadCorrections(ctx, q, forEqualTexts)
}

// loadCorrections applies her labels for single comments. The view corrected_lines says which comment each is for.
func (s *snapshot) loadCorrections(ctx context.Context, q store.Querier, forEqualTexts []label) error {
	s.corrected, s.equalCorrected = map[int32]bool{}, map[int32]int{}
	candidates, err := s.commentsOfCorrectedOrders(ctx, q)
	if err != nil {
		return err
	}
	const table = `(SELECT id, corrected_topic AS topic, corrected_tone AS tone FROM corrected_lines
		WHERE id IN (SELECT value FROM json_each(?)) AND corrected_text IS NOT NULL)`
	return eachLabel(ctx, q, s.topics, byOwner, "id", table, func(id int64, l label) {
		i, _ := slices.BinarySearch(s.id, id)
		text := s.text[i]
		s.labels[i], s.corrected[int32(i)] = s.automatic[text].inForce(l, forEqualTexts[text]), true
		s.equalCorrected[s.texts.alike[text]]++
		s.compareWithClaude(l, text)
	}, store.List(candidates))
}

// commentsOfCorrectedOrders finds their lines in memory, since the database would have to read every line.
func (s *snapshot) commentsOfCorrectedOrders(ctx context.Context, q store.Querier) (lines []int64, err error) {
	keys, err := store.Column[string](ctx, q, "SELECT "+orderKeySQL+" FROM corrections")
	orders := make(map[uint64]bool, len(keys))
	for _, key := range keys {
		orders[maphash.String(hashSeed, key)] = true
	}
	for i, key := range s.orderKey {
		if s.counts[i].comment && orders[key] {
			lines = append(lines, s.id[i])
		}
	}
	return lines, err
}
