package insights

import (
	"context"
	"database/sql"
	"hash/maphash"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// label is a topic, a tone and who gave them, in codes. The zero value is no label.
type label struct {
	topic    uint16
	tone, by uint8
	review   bool // Claude's answer was of no use, or the tone contradicts the stars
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

// encode returns a label in codes. What it does not know of becomes no topic or no tone.
func (t topicList) encode(l shop.Label) label {
	return label{topic: uint16(max(t.code(l.Topic), 0)), tone: uint8(max(slices.Index(toneCodes, l.Tone), 0))}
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

// annotationReader reads tables of labels, giving codes to their lists of mentions.
type annotationReader struct {
	q      store.Querier
	topics topicList
	lists  *mentionLists
}

// each visits the rows of a table of labels, each with the value of its column key.
func (r annotationReader) each(ctx context.Context, by uint8, key, table string, visit func(int64, annotation), args ...any) error {
	var (
		id          int64
		topic, tone string
		mentions    sql.RawBytes
		list        []byte
	)
	return store.Each(ctx, r.q, []any{&id, &topic, &tone, &mentions}, func() error {
		list = shop.AppendWithoutOffsets(list[:0], mentions)
		a := annotation{r.topics.encode(shop.Label{Topic: topic, Tone: shop.Tone(tone)}), r.lists.add(list)}
		a.by = by
		visit(id, a)
		return nil
	}, "SELECT "+key+", coalesce(topic, ''), coalesce(tone, ''), mentions FROM "+table, args...)
}

// automaticLabels are the annotations of one text that the owner did not give.
type automaticLabels struct {
	claude, rules annotation
	unusable      bool // Claude answered, but with no label
}

// inForce chooses among the text's annotations and the owner's, which are zero where she gave none.
// It returns the label, and the code of the summary.
func (a automaticLabels) inForce(z *summarizer, forComment, forEqualTexts annotation) (label, int32) {
	all := shop.Labels[annotation]{OwnerForComment: forComment, OwnerForEqualTexts: forEqualTexts, Claude: a.claude, Rules: a.rules}
	main, author := all.InForce()
	main.review = a.unusable && author != shop.ByOwner
	return main.label, z.code(all)
}

// loadAutomatic reads each text's annotations by the rules and by Claude.
func (s *snapshot) loadAutomatic(ctx context.Context, q store.Querier) error {
	s.automatic, s.automaticLists = make([]automaticLabels, len(s.texts.ids)), newMentionLists()
	reader := annotationReader{q, s.topics, s.automaticLists}
	err := reader.each(ctx, byRules, "text_id", "rule_labels", func(id int64, a annotation) {
		s.automatic[s.texts.code(id)].rules = a
	})
	if err != nil {
		return err
	}
	return reader.each(ctx, byClaude, "text_id", "claude_labels", func(id int64, a annotation) {
		switch text := &s.automatic[s.texts.code(id)]; {
		case a.tone == noTone:
			text.unusable = true
		case a.mentions == 0:
			text.claude = a
		default:
			text.claude, text.rules = a, annotation{} // nothing of the rules' is in force, and more texts share a summary
		}
	})
}

// loadLabels reads the owner's annotations, and gives each line the label in force and its summary.
func (s *snapshot) loadLabels(ctx context.Context, q store.Querier) error {
	s.agreement = shop.Agreement{}
	z := s.newSummarizer()
	forEqualTexts, compared := make([]annotation, len(s.automatic)), map[int32]bool{}
	err := annotationReader{q, s.topics, z.lists}.each(ctx, byOwner, "text_id", "owner_labels", func(id int64, a annotation) {
		text := s.texts.code(id)
		forEqualTexts[text] = a
		// One label for every equal comment is stored for each spelling, and counts once.
		if alike := s.texts.alike[text]; !compared[alike] && s.automatic[text].claude.by == byClaude {
			compared[alike] = true
			s.compareWithClaude(a.label, text)
		}
	})
	if err != nil {
		return err
	}
	s.labels, s.summary = make([]label, len(s.id)), make([]int32, len(s.id))
	for i, text := range s.text {
		if text != 0 {
			s.labels[i], s.summary[i] = s.automatic[text].inForce(z, annotation{}, forEqualTexts[text])
		}
	}
	err = s.loadCorrections(ctx, q, z, forEqualTexts)
	s.summaries = z.summaries
	s.listContradictions()
	return err
}

// loadCorrections applies her annotations of single comments. The view corrected_lines says which comment each is for.
func (s *snapshot) loadCorrections(ctx context.Context, q store.Querier, z *summarizer, forEqualTexts []annotation) error {
	s.corrected, s.equalCorrected = map[int32]bool{}, map[int32]int{}
	candidates, err := s.commentsOfCorrectedOrders(ctx, q)
	if err != nil {
		return err
	}
	const table = `(SELECT id, corrected_topic AS topic, corrected_tone AS tone, corrected_mentions AS mentions FROM corrected_lines
		WHERE id IN (SELECT value FROM json_each(?)) AND corrected_text IS NOT NULL)`
	return annotationReader{q, s.topics, z.lists}.each(ctx, byOwner, "id", table, func(id int64, a annotation) {
		i, _ := slices.BinarySearch(s.id, id)
		text := s.text[i]
		s.labels[i], s.summary[i] = s.automatic[text].inForce(z, a, forEqualTexts[text])
		s.corrected[int32(i)] = true
		s.equalCorrected[s.texts.alike[text]]++
		s.compareWithClaude(a.label, text)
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
