package insights

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// automaticLabels are the annotations of one text that the owner did not give.
type automaticLabels struct {
	claude, rules annotation
	unusable      bool // Claude answered, but with no label
}

// automaticTable is each text's annotations by the rules and by Claude. Texts share them.
type automaticTable struct {
	ofText   []int32
	distinct codeList[automaticLabels]
	mentions codeList[string] // lists of them, offsets aside; those of the owner's annotations too
	topics   []string         // the key that each topic's code stands for
}

func newAutomaticTable() automaticTable {
	return automaticTable{distinct: newCodeList[automaticLabels](), mentions: newCodeList[string]()}
}

func (t *automaticTable) of(text int32) automaticLabels { return t.distinct.values[t.ofText[text]] }

// recode gives the annotations the codes that their topics have now. A new topic moves those that follow it.
func (t *automaticTable) recode(topics topicList) {
	was := t.topics
	t.topics = topics.keys()
	if len(was) == 0 || slices.Equal(was, t.topics) {
		return
	}
	distinct := slices.Clone(t.distinct.values)
	for i := range distinct {
		for _, a := range []*annotation{&distinct[i].claude, &distinct[i].rules} {
			a.topic = topics.encode(shop.Label{Topic: was[a.topic]}).topic
		}
	}
	t.distinct = codeList[automaticLabels]{values: distinct}
}

// read reads anew the annotations of the texts with those ids. They include every text that t has not seen.
func (t *automaticTable) read(ctx context.Context, q store.Querier, ids store.IDRanges, texts *textTable, topics topicList) error {
	t.recode(topics)
	ofText := make([]int32, len(texts.ids))
	copy(ofText, t.ofText)
	for _, r := range ids {
		from, to := within(texts.ids, r)
		clear(ofText[from:to])
	}
	t.ofText = ofText

	reader := annotationReader{q, topics, &t.mentions}
	for _, author := range []struct {
		code  uint8
		table string
	}{{byRules, "rule_labels"}, {byClaude, "claude_labels"}} {
		rows, ranges := ids.Rows(author.table, "text_id")
		err := reader.each(ctx, author.code, "text_id", rows, func(id int64, a annotation) {
			if text := texts.code(id); text != 0 { // a running import's texts come later, with their labels
				t.ofText[text] = t.distinct.add(t.of(text).with(a))
			}
		}, ranges)
		if err != nil {
			return err
		}
	}
	return nil
}

// with adds an annotation. That of the rules must come first.
func (l automaticLabels) with(a annotation) automaticLabels {
	switch {
	case a.by == byRules:
		l.rules = a
	case a.tone == noTone:
		l.unusable = true
	case a.mentions == 0:
		l.claude = a
	default:
		l.claude, l.rules = a, annotation{} // nothing of the rules' is in force, and more texts share a summary
	}
	return l
}
