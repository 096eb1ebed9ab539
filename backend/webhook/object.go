package webhook

import (
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// object is one flat object of a body, without its empty fields. It is not yet redacted, and must not be stored or shown.
type object map[string]sheet.Cell

//go:embed twilio.toml
var twilioFile string

var twilioFields = sync.OnceValue(func() []string {
	var fields struct{ Ignored []string }
	if _, err := toml.Decode(twilioFile, &fields); err != nil {
		panic(err) // embedded, so any test finds it first
	}
	return fields.Ignored
})

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// setText leaves an empty text out, since automations send one for whatever they lack.
func (o object) setText(name, text string) {
	if text = strings.TrimSpace(text); text != "" {
		o[name] = sheet.Cell{Kind: sheet.Text, Text: lineBreaks.Replace(text)}
	}
}

// names are sorted, so that the order of a body's fields changes nothing.
func (o object) names() []string { return slices.Sorted(maps.Keys(o)) }

func isMessageSid(name string) bool { return columns.SameHeader(name, "MessageSid") }

func (o object) messageSid() string {
	for _, name := range o.names() {
		if isMessageSid(name) {
			return o[name].String()
		}
	}
	return ""
}

// named lays the object out as the importer would. A MessageSid is a delivery's key, and no order's id.
func (o object) named() columns.Named {
	names := o.names()
	if o.messageSid() != "" {
		names = slices.DeleteFunc(names, func(name string) bool {
			return isMessageSid(name) || slices.ContainsFunc(twilioFields(), func(start string) bool { return strings.HasPrefix(name, start) })
		})
	}
	cells := make([]sheet.Cell, len(names))
	for i, name := range names {
		cells[i] = o[name]
		if moment, ok := unixTime(o[name].String()); ok && columns.IsKnownHeader(shop.FieldDate, name) {
			cells[i] = sheet.Cell{Kind: sheet.Text, Text: moment.Format(time.DateTime)}
		}
	}
	return columns.NewNamed(names, cells)
}

// unixTime reads seconds or milliseconds since 1970, as a moment on this computer's clock.
func unixTime(text string) (time.Time, bool) {
	const earliest, latest = 1e9, 2e9 // 2001 and 2033; 2026031317 is a date and an hour
	count, err := strconv.ParseInt(text, 10, 64)
	if count >= 1000*earliest {
		count /= 1000
	}
	return time.Unix(count, 0), err == nil && count >= earliest && count < latest
}

// showName returns a field's name as it may be stored. A sentence where a name belongs may be a customer's.
func showName(name string) string {
	const longest, mostWords = 40, 4
	if len(name) > longest || len(strings.Fields(name)) > mostWords {
		return "…"
	}
	return privacy.Redact(name)
}
