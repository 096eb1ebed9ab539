package insights

import (
	"context"
	"hash/maphash"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// verdict is a label and who gave it, in codes. The zero value is no label.
type verdict struct {
	topic    uint16
	tone, by uint8
	review   bool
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

// eachVerdict visits the rows of a table of labels, each with the value of the expression key.
func eachVerdict[Key any](ctx context.Context, q store.Querier, topics topicList, by uint8, key, table string, visit func(Key, verdict)) error {
	var (
		id          Key
		topic, tone string
	)
	return store.Each(ctx, q, []any{&id, &topic, &tone}, func() error {
		visit(id, verdict{topic: uint16(max(topics.code(topic), 0)), tone: uint8(slices.Index(toneCodes, shop.Tone(tone))), by: by})
		return nil
	}, "SELECT "+key+", coalesce(topic, ''), coalesce(tone, '') FROM "+table)
}

// loadAutomatic reads the label of each text by Claude or, failing that, by the rules.
func (s *snapshot) loadAutomatic(ctx context.Context, q store.Querier) ([]verdict, error) {
	labels := make([]verdict, len(s.texts.ids))
	apply := func(id int64, v verdict) {
		if code := s.texts.code(id); v.tone == noTone {
			labels[code].review = true
		} else {
			labels[code] = v
		}
	}
	if err := eachVerdict(ctx, q, s.topics, byRules, "text_id", "rule_labels", apply); err != nil {
		return nil, err
	}
	return labels, eachVerdict(ctx, q, s.topics, byClaude, "text_id", "claude_labels", apply)
}

// loadVerdicts lays the owner's labels over the automatic ones, with the precedence of the view labelled_lines.
func (s *snapshot) loadVerdicts(ctx context.Context, q store.Querier) error {
	s.verdicts, s.agreement = make([]verdict, len(s.id)), shop.Agreement{}
	ofText, ofOrder := slices.Clone(s.automatic), map[uint64]verdict{}
	err := eachVerdict(ctx, q, s.topics, byOwner, "text_id", "owner_labels", func(id int64, v verdict) {
		ofText[s.texts.code(id)] = v
		s.compareWithClaude(v, s.texts.code(id))
	})
	if err != nil {
		return err
	}
	err = eachVerdict(ctx, q, s.topics, byOwner, orderKeySQL, "corrections", func(key string, v verdict) { ofOrder[maphash.String(hashSeed, key)] = v })
	if err != nil {
		return err
	}
	for i, text := range s.text {
		if text == 0 {
			continue
		}
		v, corrected := ofOrder[s.orderKey[i]]
		if !corrected {
			v = ofText[text]
		} else if s.role[i].comment {
			s.compareWithClaude(v, text)
		}
		s.verdicts[i] = v
	}
	return nil
}

func (s *snapshot) compareWithClaude(hers verdict, text int32) {
	claudes := s.automatic[text]
	if text == 0 || claudes.by != byClaude {
		return
	}
	s.agreement.Base++
	if hers.topic == claudes.topic {
		s.agreement.Topic++
	}
	if hers.tone == claudes.tone {
		s.agreement.Tone++
	}
	if hers.topic == claudes.topic && hers.tone == claudes.tone {
		s.agreement.Both++
	}
}

// Agreement compares her labels with Claude's. Confirming a label agrees with it.
func (e *Engine) Agreement(ctx context.Context) (shop.Agreement, error) {
	s, err := e.current(ctx)
	if err != nil {
		return shop.Agreement{}, err
	}
	return s.agreement, nil
}
