package shop

import "slices"

// MentionsCorrection is the owner's whole list of mentions for the comment of a line, or for every comment equal to it.
type MentionsCorrection struct {
	Line     int64          `json:"line"`
	Text     int64          `json:"text_id"` // the text that she was reading
	AllEqual bool           `json:"all_equal"`
	Mentions []OwnerMention `json:"mentions"`
}

// OwnerMention is a mention as a screen gives it.
type OwnerMention struct {
	Label
	Problem string `json:"problem"` // its key, or empty
	// The quote, in UTF-16 units as a page counts. Both are 0 if there is none.
	Start int `json:"start"`
	End   int `json:"end"`
}

// In returns the mention with byte offsets, or false if its quote does not lie between characters of the text.
func (m OwnerMention) In(text string) (Mention, bool) {
	start, startFound := byteOffset(text, m.Start)
	end, endFound := byteOffset(text, m.End)
	mention := Mention{Label: m.Label, Problem: m.Problem, Start: start, End: end}
	return mention, startFound && endFound && mention.liesIn(text)
}

// MainLabelAfter returns a comment's main label once she has changed its mentions. It stays, unless she has changed
// or removed the last mention that said it: then it follows what she put in its place, or else the first that is left.
func MainLabelAfter(label Label, before, after []Mention) Label {
	if label.Topic != "" && (says(after, label) || !says(before, label)) {
		return label
	}
	if len(after) == 0 {
		return Label{TopicOther, Neutral}
	}
	added := slices.IndexFunc(after, func(m Mention) bool { return !says(before, m.Label) })
	return after[max(added, 0)].Label
}

// MentionsAfter returns her list of mentions once she has changed the main label, so that some mention says the new one.
// A problem that she has named always stays, since she may pass through several labels on her way to one.
func MentionsAfter(mentions []Mention, before, after Label) []Mention {
	mentions = slices.Clone(mentions)
	if before == after {
		return mentions
	}
	if says(mentions, after) {
		return slices.DeleteFunc(mentions, func(m Mention) bool { return m == Mention{Label: before} })
	}
	for i, m := range mentions {
		if m.Label == before && m.Problem == "" {
			mentions[i].Label = after
		}
	}
	if !says(mentions, after) {
		mentions = append(mentions, Mention{Label: after})
	}
	return mentions
}

func says(mentions []Mention, label Label) bool {
	return slices.ContainsFunc(mentions, func(m Mention) bool { return m.Label == label })
}
