package words

import (
	"maps"
	"path/filepath"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// echoedFacts are those that can repeat a flag, a path or another program's error. The rest are left
// alone, since a list of order numbers or of amounts can look like a phone.
var echoedFacts = []string{"File", "Folder", "Path", "Sheet", "Header", "Name", "Topic", "Model", "Detail"}

func withoutPhones(facts shop.Facts) shop.Facts {
	facts = maps.Clone(facts)
	for _, name := range echoedFacts {
		if text, isText := facts[name].(string); isText {
			facts[name] = redactNames(text)
		}
	}
	return facts
}

// redactNames looks at each name of a path by itself too, where a slash would make a phone look like an id.
func redactNames(text string) string {
	names := strings.Split(text, string(filepath.Separator))
	for i, name := range names {
		names[i] = privacy.Redact(name)
	}
	return privacy.Redact(strings.Join(names, string(filepath.Separator)))
}
