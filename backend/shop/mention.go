package shop

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Mention is one thing that a comment says: a topic, a tone, perhaps a problem, and the clause that says it.
type Mention struct {
	Label
	Problem string // its key, or empty
	// The clause, as byte offsets into the stored text, so that erasing the text erases it. Both are 0 if there is none.
	Start, End int
}

// Quote returns the mention's clause of a text, or nothing if its offsets are not those of a clause there.
func (m Mention) Quote(text string) string {
	if m.Start < 0 || m.Start >= m.End || m.End > len(text) || !utf8.ValidString(text[m.Start:m.End]) {
		return ""
	}
	return text[m.Start:m.End]
}

// StoredMentions is a list of mentions as the database holds it: "producto,negativo,frio,3,19;precio,positivo,,0,0".
// It is not JSON because a million of them are read at once. The zero value means that no list was given.
type StoredMentions string

// noMentions is a list that was given, and is empty.
const noMentions StoredMentions = "-"

// StoreMentions encodes a list. Keys hold only letters, digits and underscores, so nothing needs escaping.
func StoreMentions(mentions []Mention) StoredMentions {
	if len(mentions) == 0 {
		return noMentions
	}
	items := make([]string, len(mentions))
	for i, m := range mentions {
		items[i] = strings.Join([]string{m.Topic, string(m.Tone), m.Problem, strconv.Itoa(m.Start), strconv.Itoa(m.End)}, ",")
	}
	return StoredMentions(strings.Join(items, ";"))
}

// List decodes the mentions.
func (s StoredMentions) List() []Mention {
	if s == "" || s == noMentions {
		return nil
	}
	var mentions []Mention
	for item := range strings.SplitSeq(string(s), ";") {
		var fields [5]string
		for i := range fields {
			fields[i], item, _ = strings.Cut(item, ",")
		}
		start, _ := strconv.Atoi(fields[3]) // an unreadable offset is no quote
		end, _ := strconv.Atoi(fields[4])
		mentions = append(mentions, Mention{Label{fields[0], Tone(fields[1])}, fields[2], start, end})
	}
	return mentions
}

// WithoutQuotes returns the list for a text that has been edited, in which the offsets mean nothing.
func (s StoredMentions) WithoutQuotes() StoredMentions {
	if s == "" {
		return s
	}
	mentions := s.List()
	for i := range mentions {
		mentions[i].Start, mentions[i].End = 0, 0
	}
	return StoreMentions(mentions)
}

// Annotation is what one author made of a comment: its main label, and its mentions if the author gave any list.
type Annotation struct {
	Label
	Mentions StoredMentions
}

// MentionsInForce returns the mentions that are shown and counted: those of the first author who gave a list.
// If she changed only the main label, her label takes the place of the mentions that said what she changed.
func MentionsInForce(all Labels[Annotation]) []Mention {
	if all.OwnerForComment.Topic != "" {
		all.OwnerForEqualTexts = Annotation{} // what she said of this one comment stands apart from its equals
	}
	lists := Labels[StoredMentions]{all.OwnerForComment.Mentions, all.OwnerForEqualTexts.Mentions, all.Claude.Mentions, all.Rules.Mentions}
	list, listAuthor := lists.InForce()
	mentions := list.List()
	hers, labelAuthor := all.InForce()
	automatic, _ := Labels[Annotation]{Claude: all.Claude, Rules: all.Rules}.InForce()
	if labelAuthor != ByOwner || listAuthor == ByOwner || hers.Label == automatic.Label {
		return mentions
	}
	mentions = slices.DeleteFunc(mentions, func(m Mention) bool {
		return m.Label == automatic.Label || m.Topic == hers.Topic && m.Tone != hers.Tone
	})
	if !slices.ContainsFunc(mentions, func(m Mention) bool { return m.Label == hers.Label }) {
		mentions = append(mentions, Mention{Label: hers.Label})
	}
	return mentions
}
