package insights

import (
	"context"
	"database/sql"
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

func (t topicList) keys() []string {
	keys := make([]string, len(t))
	for code, topic := range t {
		keys[code] = topic.Key
	}
	return keys
}

func readTopics(ctx context.Context, q store.Querier) (topicList, error) {
	topics, err := store.All(ctx, q, func(t *shop.Topic) []any { return []any{&t.Key, &t.Name} }, "SELECT key, name FROM topics ORDER BY position")
	return append(topicList{{}}, topics...), err
}

// annotationReader reads tables of labels, giving codes to their lists of mentions.
type annotationReader struct {
	q      store.Querier
	topics topicList
	lists  *codeList[string]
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
		a := annotation{r.topics.encode(shop.Label{Topic: topic, Tone: shop.Tone(tone)}), addBytes(r.lists, list)}
		a.by = by
		visit(id, a)
		return nil
	}, "SELECT "+key+", coalesce(topic, ''), coalesce(tone, ''), mentions FROM "+table, args...)
}
