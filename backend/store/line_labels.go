package store

import (
	"strings"

	"tanda/backend/shop"
)

// LinesWithLabels is a subquery of the lines that count, each with its comment and its LabelColumns.
// A label is one column, its tone and then its topic, because an export pays for each column that it reads.
const LinesWithLabels = `(
	SELECT l.*, coalesce(t.body, '') AS comment,
	       coalesce(l.corrected_tone || ' ' || l.corrected_topic, '') AS comment_label,
	       coalesce(o.tone || ' ' || o.topic, '') AS equal_texts_label,
	       coalesce(a.tone || ' ' || a.topic, '') AS claude_label,
	       coalesce(r.tone || ' ' || r.topic, '') AS rules_label
	FROM corrected_lines l
	LEFT JOIN texts t ON t.id = l.text_id
	LEFT JOIN owner_labels o ON o.text_id = l.text_id
	LEFT JOIN claude_labels a ON a.text_id = l.text_id
	LEFT JOIN rule_labels r ON r.text_id = l.text_id
	WHERE NOT l.ruled_copy)`

// LabelColumns are the columns of LinesWithLabels that LineLabels reads.
const LabelColumns = "comment_label, equal_texts_label, claude_label, rules_label"

// LineLabels holds the LabelColumns of one line.
type LineLabels struct{ columns shop.Labels[string] }

// Targets returns where to scan the LabelColumns.
func (l *LineLabels) Targets() []any {
	return []any{&l.columns.OwnerForComment, &l.columns.OwnerForEqualTexts, &l.columns.Claude, &l.columns.Rules}
}

// InForce returns the label that the line shows and its author, or zero values if it has none.
func (l *LineLabels) InForce() (shop.Label, shop.LabelAuthor) {
	column, author := l.columns.InForce()
	return parseLabelColumn(column), author
}

func parseLabelColumn(column string) shop.Label {
	tone, topic, _ := strings.Cut(column, " ")
	return shop.Label{Topic: topic, Tone: shop.Tone(tone)}
}
