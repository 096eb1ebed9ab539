// Package privacy removes phones, e-mail addresses and names from text, and gives customers pseudonyms.
package privacy

import "strings"

// Marks stand where something was removed. They are stored, so they never follow the screen's language.
const (
	PhoneMark = "[teléfono]"
	EmailMark = "[correo]"
	NameMark  = "[nombre]"
)

// Redact returns text as it may be stored: without phones, e-mail addresses or the given names.
// Dates, times, prices, quantities, postcodes and order ids stay; a doubtful long number goes.
// Redacting the result again changes nothing.
func Redact(text string, names ...string) string {
	for {
		redacted := withoutContacts(text)
		redacted = replace(redacted, findNames(redacted, names), NameMark)
		// A mark changes what its neighbours look like, so they get another look.
		if redacted == text {
			return text
		}
		text = redacted
	}
}

func withoutContacts(text string) string {
	phone, email := glance(text)
	if email {
		text = replace(text, findEmails(text), EmailMark)
	}
	if phone {
		text = replace(text, findPhones(text), PhoneMark)
	}
	return text
}

// span is a range of bytes in a text.
type span struct{ start, end int }

// replace puts mark in the place of each span. The spans are in order.
func replace(text string, spans []span, mark string) string {
	if len(spans) == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + len(mark))
	done := 0
	for _, s := range spans {
		out.WriteString(text[done:max(done, s.start)])
		out.WriteString(mark)
		done = max(done, s.end)
	}
	out.WriteString(text[done:])
	return out.String()
}
