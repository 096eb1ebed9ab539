package columns

import (
	"math"
	"regexp"
	"strings"
	"time"

	"tanda/backend/sheet"
)

// Clock is a time of day in seconds. Zero is no time, since programs write midnight for a bare date.
type Clock int32

func clockAt(t time.Time) Clock {
	hour, minute, second := t.Clock()
	return Clock(hour*3600 + minute*60 + second)
}

// ParseClock is the inverse of String.
func ParseClock(text string) Clock {
	if text == "" {
		return 0
	}
	_, clock, _, _ := cutClock(text)
	return clock
}

func (c Clock) String() string {
	if c == 0 {
		return ""
	}
	hour, minute, second := byte(c/3600), byte(c/60%60), byte(c%60)
	return string([]byte{'0' + hour/10, '0' + hour%10, ':', '0' + minute/10, '0' + minute%10, ':', '0' + second/10, '0' + second%10})
}

// Agrees reports whether c may be a less exact spelling of known: saving as CSV drops seconds, or the whole time.
func (c Clock) Agrees(known Clock) bool {
	return c == known || c == 0 || c == known-known%60
}

// readClock reads a column of its own for the time of day. An unreadable time is only a missing one.
func readClock(cell sheet.Cell) Clock {
	switch {
	case cell.Kind == sheet.Clock || cell.Kind == sheet.Date:
		return clockAt(cell.Time)
	case cell.Kind == sheet.Number && cell.Number > 0 && cell.Number < 1:
		return Clock(math.Round(cell.Number*86400)) % 86400
	}
	if clock := ParseClock(cell.Text); clock != 0 || cell.Text == "" {
		return clock
	}
	return ParseClock(respell(" " + cell.Text))
}

var bareHour = regexp.MustCompile(`(?i)\b(\d\d?)( ?[ap]\.? ?m\.?)$`)

// cutClock takes "8:15 p. m." out of a text. Whatever follows it, such as a time zone, shifts nothing.
func cutClock(text string) (before string, clock Clock, after string, ok bool) {
	if !strings.Contains(text, ":") && strings.ContainsAny(text, "mM") {
		text = bareHour.ReplaceAllString(text, "${1}:00${2}")
	}
	before, _, timed := strings.Cut(text, ":")
	if !timed {
		return text, 0, "", true
	}
	before = strings.TrimRightFunc(before, isDigit)
	hour, after := cutNumber(text[len(before):])
	minute, after := cutNumber(after[1:])
	second := 0
	if rest, found := strings.CutPrefix(after, ":"); found {
		second, after = cutNumber(rest)
	}
	if fraction, found := strings.CutPrefix(after, "."); found {
		after = strings.TrimLeftFunc(fraction, isDigit)
	}
	if after != "" && 0 <= hour && hour <= 12 {
		hour, after = applyMeridiem(hour, after)
	}
	if min(hour, minute, second) < 0 || hour > 24 || minute > 59 || second > 59 {
		return "", 0, "", false
	}
	return before, Clock(hour%24*3600 + minute*60 + second), after, true
}

func applyMeridiem(hour int, text string) (int, string) {
	words, rest := fold(text), text[strings.IndexAny(text, "mM")+1:]
	switch {
	case cellWords().Afternoon.begin(words):
		return hour%12 + 12, rest
	case cellWords().Morning.begin(words):
		return hour % 12, rest
	}
	return hour, text
}
