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
func Redact(text string, names ...string) string { return Person{Names: names}.Redact(text) }

// Redact is the package's Redact, and also removes the person's own phone from where it passes for something else.
func (p Person) Redact(text string) string { return p.redact(text, true) }

// RedactStandalone leaves the phones that are part of something else, as format 5 did. Its result is never
// stored: it serves to recognise a comment that was erased in that format.
func RedactStandalone(text string, names ...string) string {
	return Person{Names: names}.redact(text, false)
}

func (p Person) redact(text string, embedded bool) string {
	// A chain such as "12-12-12-…" loses only its ends in each pass, so the passes must be bounded.
	const mostPasses = 5
	for pass := 1; ; pass++ {
		redacted, numbers := withoutContacts(text)
		redacted = replace(redacted, findNames(redacted, p.Names), NameMark)
		// This comes last, so that a text stored without it comes out as its original does.
		if redacted == text && numbers && embedded {
			redacted = replace(text, p.findEmbeddedPhones(text, false), PhoneMark)
		}
		// A mark changes what its neighbours look like, so they get another look.
		if redacted == text {
			return text
		}
		text = redacted
		if pass >= mostPasses {
			text = replace(text, findLongNumbers(text), PhoneMark)
		}
	}
}

// withoutContacts also reports whether the text had digits enough for a phone.
func withoutContacts(text string) (redacted string, numbers bool) {
	numbers, email := mayHoldContact(text)
	if email {
		text = replace(text, findEmails(text), EmailMark)
	}
	if numbers {
		text = replace(text, findPhones(text), PhoneMark)
	}
	return text, numbers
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
