package words

import (
	"maps"
	"path/filepath"
	"regexp"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// echoedFacts are those that can repeat a flag, a path or another program's error. The rest are left
// alone, since a list of order numbers or of amounts can look like a phone.
var echoedFacts = []string{"File", "Folder", "Path", "Sheet", "Header", "Name", "Topic", "Detail"}

// ownNames are those of safety copies and of models. Their dates look like phones, and she needs them whole.
var ownNames = regexp.MustCompile(`[a-z]-20\d{6}-[a-z2-7]{8}\b|claude(-[a-z]+|-\d\b)+-20\d{6}\b`)

func withoutPhones(facts shop.Facts) shop.Facts {
	facts = maps.Clone(facts)
	for _, name := range echoedFacts {
		if text, isText := facts[name].(string); isText {
			facts[name] = Redact(text)
		}
	}
	return facts
}

// Redact removes the phones from a text that may hold paths, and leaves the names that Tanda made whole.
func Redact(text string) string {
	var redacted strings.Builder
	done := 0
	for _, own := range ownNames.FindAllStringIndex(text, -1) {
		redacted.WriteString(redactNames(text[done:own[0]]) + text[own[0]:own[1]])
		done = own[1]
	}
	return redacted.String() + redactNames(text[done:])
}

// redactNames looks at each name of a path by itself too, where a slash would make a phone look like an id.
func redactNames(text string) string {
	names := strings.Split(text, string(filepath.Separator))
	for i, name := range names {
		names[i] = privacy.Redact(name)
	}
	return privacy.Redact(strings.Join(names, string(filepath.Separator)))
}
