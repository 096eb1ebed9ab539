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

// The codes of tones and labellers are their places in these lists.
var (
	toneCodes     = []shop.Tone{"", shop.Positive, shop.Neutral, shop.Negative}
	labellerCodes = []shop.Labeller{"", shop.ByRules, shop.ByClaude, shop.ByOwner}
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

// eachLabel visits the rows of a table of labels, each with the value of the expression key.
func eachLabel[Key any](ctx context.Context, q store.Querier, topics topicList, by uint8, key, table string, visit func(Key, label)) error {
	var (
		id          Key
		topic, tone string
	)
	return store.Each(ctx, q, []any{&id, &topic, &tone}, func() error {
		visit(id, label{topic: uint16(max(topics.code(topic), 0)), tone: uint8(slices.Index(toneCodes, shop.Tone(tone))), by: by})
		return nil
	}, "SELECT "+key+", coalesce(topic, ''), coalesce(tone, '') FROM "+table)
}

// loadAutomatic reads the label of each text by Claude or, failing that, by the rules.
func (s *snapshot) loadAutomatic(ctx context.Context, q store.Querier) ([]label, error) {
	ofText := make([]label, len(s.texts.ids))
	apply := func(id int64, l label) {
		if code := s.texts.code(id); l.tone == noTone {
			ofText[code].review = true
		} else {
			ofText[code] = l
		}
	}
	if err := eachLabel(ctx, q, s.topics, byRules, "text_id", "rule_labels", apply); err != nil {
		return nil, err
	}
	return ofText, eachLabel(ctx, q, s.topics, byClaude, "text_id", "claude_labels", apply)
}

// loadLabels lays the owner's labels over the automatic ones, with the precedence of the view labelled_lines.
func (s *snapshot) loadLabels(ctx context.Context, q store.Querier) error {
	s.labels, s.agreement = make([]label, len(s.id)), shop.Agreement{}
	ofText, ofOrder := slices.Clone(s.automatic), map[uint64]label{}
	err := eachLabel(ctx, q, s.topics, byOwner, "text_id", "owner_labels", func(id int64, l label) {
		ofText[s.texts.code(id)] = l
		s.compareWithClaude(l, s.texts.code(id))
	})
	if err != nil {
		return err
	}
	err = eachLabel(ctx, q, s.topics, byOwner, orderKeySQL, "corrections", func(key string, l label) { ofOrder[maphash.String(hashSeed, key)] = l })
	if err != nil {
		return err
	}
	for i, text := range s.text {
		if text == 0 {
			continue
		}
		l, corrected := ofOrder[s.orderKey[i]]
		if !corrected {
			l = ofText[text]
		} else if s.role[i].comment {
			s.compareWithClaude(l, text)
		}
		s.labels[i] = l
	}
	return nil
}
