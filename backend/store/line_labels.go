package store

import (
	"strings"

	"tanda/backend/shop"
)

// LinesWithLabels is a subquery of the lines that count, each with its comment and its LabelColumns.
// A label is one column, its tone, its topic and its mentions, because an export pays for each column that it reads.
const LinesWithLabels = `(
	SELECT l.*, coalesce(t.body, '') AS comment,
	       coalesce(l.corrected_tone || ' ' || l.corrected_topic || ' ' || l.corrected_mentions, '') AS comment_label,
	       coalesce(l.corrected_text <> l.text_id, 0) AS edited_since_correction,
	       coalesce(o.tone || ' ' || o.topic || ' ' || o.mentions, '') AS equal_texts_label,
	       coalesce(a.tone || ' ' || a.topic || ' ' || a.mentions, '') AS claude_label,
	       coalesce(r.tone || ' ' || r.topic || ' ' || r.mentions, '') AS rules_label
	FROM corrected_lines l
	LEFT JOIN texts t ON t.id = l.text_id
	LEFT JOIN owner_labels o ON o.text_id = l.text_id
	LEFT JOIN claude_labels a ON a.text_id = l.text_id
	LEFT JOIN rule_labels r ON r.text_id = l.text_id
	WHERE NOT l.ruled_copy)`

// LabelColumns are the columns of LinesWithLabels that LineLabels reads.
const LabelColumns = "comment_label, equal_texts_label, claude_label, rules_label, edited_since_correction"

// LineLabels holds the LabelColumns of one line.
type LineLabels struct {
	columns shop.Labels[string]
	edited  bool // a later file has changed the text that she corrected
}

// Targets returns where to scan the LabelColumns.
func (l *LineLabels) Targets() []any {
	return []any{&l.columns.OwnerForComment, &l.columns.OwnerForEqualTexts, &l.columns.Claude, &l.columns.Rules, &l.edited}
}

// InForce returns the label that the line shows and its author, or zero values if it has none.
func (l *LineLabels) InForce() (shop.Label, shop.LabelAuthor) {
	column, author := l.columns.InForce()
	return parseLabelColumn(column).Label, author
}

// Mentions returns the mentions that the line shows, as they were stored.
func (l *LineLabels) Mentions() []shop.Mention { return shop.MentionsInForce(l.annotations()) }

func (l *LineLabels) annotations() shop.Labels[shop.Annotation] {
	all := shop.Labels[shop.Annotation]{
		OwnerForComment: parseLabelColumn(l.columns.OwnerForComment), OwnerForEqualTexts: parseLabelColumn(l.columns.OwnerForEqualTexts),
		Claude: parseLabelColumn(l.columns.Claude), Rules: parseLabelColumn(l.columns.Rules),
	}
	if l.edited {
		all.OwnerForComment.Mentions = all.OwnerForComment.Mentions.WithoutQuotes()
	}
	return all
}

func parseLabelColumn(column string) shop.Annotation {
	tone, rest, _ := strings.Cut(column, " ")
	topic, mentions, _ := strings.Cut(rest, " ")
	return shop.Annotation{Label: shop.Label{Topic: topic, Tone: shop.Tone(tone)}, Mentions: shop.StoredMentions(mentions)}
}
