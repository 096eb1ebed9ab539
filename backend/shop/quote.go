package shop

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

var wellFormedKey = regexp.MustCompile(`^[a-z0-9_]+$`)

// Fits reports whether a list is well formed, with every quote in the text. No list at all fits any text.
func (s StoredMentions) Fits(text string) bool {
	mentions := s.List()
	for _, m := range mentions {
		keysFit := wellFormedKey.MatchString(m.Topic) && (m.Problem == "" || wellFormedKey.MatchString(m.Problem))
		if !keysFit || !slices.Contains(Tones, m.Tone) || !m.liesIn(text) {
			return false
		}
	}
	return s == "" || s == StoreMentions(mentions)
}

// liesIn reports whether the mention quotes a clause of the text, or nothing.
func (m Mention) liesIn(text string) bool { return m.Start == 0 && m.End == 0 || m.Quote(text) != "" }

// Respelled returns the list for an equal text that is spelt otherwise, with each quote on the same words there.
func (s StoredMentions) Respelled(from, to string) StoredMentions {
	if s == "" || from == to {
		return s
	}
	source, target := gistSpans(from), gistSpans(to)
	if len(source) != len(target) {
		return s.WithoutQuotes()
	}
	mentions := s.List()
	for i, m := range mentions {
		var moved span
		for at, character := range source {
			if character.start < m.Start || character.start >= m.End {
				continue
			}
			if moved.end == 0 {
				moved.start = target[at].start
			}
			moved.end = target[at].end
		}
		mentions[i].Start, mentions[i].End = moved.start, moved.end
	}
	return StoreMentions(mentions)
}

// span is a stretch of a text, in bytes.
type span struct{ start, end int }

// gistSpans returns where in a text each character of its gist comes from.
func gistSpans(text string) (spans []span) {
	for start, r := range text {
		_, size := utf8.DecodeRuneInString(text[start:])
		if last := len(spans) - 1; unicode.Is(unicode.Mn, r) && last >= 0 && spans[last].end == start {
			spans[last].end += size // an accent stays with its letter
		}
		for _, folded := range string(AppendFolded(nil, []byte(text[start:start+size]))) {
			if !unicode.IsSpace(folded) && !unicode.IsPunct(folded) {
				spans = append(spans, span{start, start + size})
			}
		}
	}
	return spans
}

// byteOffset converts an offset in UTF-16 units. It finds none outside the text, or inside a character.
func byteOffset(text string, units int) (offset int, found bool) {
	for at, r := range text {
		if units <= 0 {
			return at, units == 0
		}
		units -= utf16.RuneLen(r)
	}
	return len(text), units == 0
}
