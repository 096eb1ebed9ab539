package claudetest

import (
	"regexp"
	"slices"

	"tanda/backend/shop"
)

type cue[T any] struct {
	words *regexp.Regexp
	means T
}

func anyOf(words string) *regexp.Regexp { return regexp.MustCompile(`(?i)` + words) }

// The first cue that matches wins. They only keep test screens from being noise.
var (
	topicCues = []cue[string]{
		{anyOf(`deber[ií]an|ojal[aá]|sugi|estar[ií]a bien|podr[ií]an|gustar[ií]a|should|wish`), shop.TopicSuggestion},
		{anyOf(`precio|\bcar[oa]s?\b|carísim|barat|cobr|cuesta|price|expensive`), shop.TopicPrice},
		{anyOf(`atenci[oó]n|atendi|amab|groser|trato|contest|staff|rude`), shop.TopicService},
		{anyOf(`lleg[oóa]|entreg|repartid|puntual|retras|tard[oóa]|empa[qc]|falt[oóa]|deliver|\blate\b`), shop.TopicDelivery},
		{anyOf(`\bric[oa]|riqu|delici|sab(or|e|ía)|fresc|\bsec[oa]|\bdur[oa]|quemad|crud|suave|esponj|dulce|tast|stale`), shop.TopicProduct},
	}
	toneCues = []cue[shop.Tone]{
		{anyOf(`\bmal[oa]?\b|p[eé]sim|(lleg\S+|muy) tarde|tard[oóa]|retras|\bfr[ií][oa]|\bsec[oa]|\bdur[oa]|quemad|crud|aplast|` +
			`\bcar[oa]s?\b|carísim|subi[oóe]|groser|falt[oóa]|equivoc|nadie|nunca|\blate\b|stale|rude|expensive`), shop.Negative},
		{anyOf(`\bric[oa]|riqu|delici|buen|excelente|encant|perfect|amab|puntual|a tiempo|fresc|suave|esponj|justo|mejor|` +
			`barat|great|love|tasty`), shop.Positive},
	}
)

// Label is the fake's main label for a text.
func Label(text string) shop.Label {
	return shop.Label{Topic: meaning(text, topicCues, shop.TopicOther), Tone: meaning(text, toneCues, shop.Neutral)}
}

func meaning[T any](text string, cues []cue[T], otherwise T) T {
	if i := slices.IndexFunc(cues, func(c cue[T]) bool { return c.words.MatchString(text) }); i >= 0 {
		return cues[i].means
	}
	return otherwise
}
