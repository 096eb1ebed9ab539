package claude

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tanda/backend/privacy"
	"tanda/backend/problems"
	"tanda/backend/shop"
)

// maxProposalLength is the most characters in a name. Anything longer is a sentence about one comment.
const maxProposalLength = 40

// answeredMention is one element of an answer's mentions, as Claude wrote it.
type answeredMention struct {
	shop.Label
	Problem, Proposal, Quote string
}

// readMentions makes what it can of an answer's mentions. A fault in one never costs the others, or the main label.
// It returns none if the answer has no list.
func readMentions(list json.RawMessage, main shop.Label, prompt shop.Prompt, text string) (mentions []shop.Mention, names []shop.ProposedName) {
	var items []json.RawMessage
	if prompt.BeforeMentions || json.Unmarshal(list, &items) != nil || items == nil {
		return nil, nil
	}
	for _, item := range items {
		var answered answeredMention
		_ = json.Unmarshal(item, &answered) // a field of the wrong type stays empty, and the others are read
		mention, usable := answered.mend(prompt, text)
		if !usable || slices.Contains(mentions, mention) {
			continue
		}
		if name := proposedName(answered.Proposal); name != "" && mention.Problem == "" && mention.Tone == shop.Negative {
			names = append(names, shop.ProposedName{Mention: len(mentions), Name: name})
		}
		mentions = append(mentions, mention)
	}
	if len(mentions) == 0 { // charts count mentions, so the comment would be in none
		mentions = []shop.Mention{{Label: main}}
	}
	return mentions, names
}

// mend returns the mention in the prompt's own keys, and whether it has a topic and a tone.
func (a answeredMention) mend(prompt shop.Prompt, text string) (shop.Mention, bool) {
	mention := shop.Mention{Label: offeredLabel(a.Label, prompt)}
	mention.Start, mention.End = locate(a.Quote, text)
	for _, problem := range prompt.Problems {
		if strings.EqualFold(problem.Key, a.Problem) {
			mention.Problem = problem.Key
			mention = problems.Catalog{{Key: problem.Key, Topic: problem.Topic}}.Mend(mention)
		}
	}
	return mention, mention.Topic != "" && mention.Tone != ""
}

// offeredLabel empties a topic or a tone that the prompt did not offer. Enum values can come back in another letter case.
func offeredLabel(answered shop.Label, prompt shop.Prompt) (label shop.Label) {
	for _, topic := range prompt.Topics {
		if strings.EqualFold(topic.Key, answered.Topic) {
			label.Topic = topic.Key
		}
	}
	if tone := shop.Tone(strings.ToLower(string(answered.Tone))); slices.Contains(shop.Tones, tone) {
		label.Tone = tone
	}
	return label
}

// locate returns the byte offsets of a quote in a text, or zeros if it is not there.
// The text left escaped, and Claude may quote it either way, or change its case and spacing.
func locate(quote, text string) (start, end int) {
	quote = strings.TrimSpace(quote)
	if quote == "" {
		return 0, 0
	}
	for _, form := range []string{unescape(quote), quote} {
		if i := strings.Index(text, form); i >= 0 {
			return i, i + len(form)
		}
	}
	loose, err := regexp.Compile(`(?i)` + strings.Join(strings.Fields(regexp.QuoteMeta(unescape(quote))), `[\s\p{Z}]+`))
	if err != nil {
		return 0, 0
	}
	if span := loose.FindStringIndex(text); span != nil {
		return span[0], span[1]
	}
	return 0, 0
}

// proposedName returns a proposal as it may be stored and shown, or nothing if it is no name.
func proposedName(proposal string) string {
	words := strings.FieldsFunc(unescape(proposal), func(r rune) bool { return r == '_' || unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	name := privacy.Redact(strings.TrimRight(strings.Join(words, " "), ". "))
	if utf8.RuneCountInString(name) > maxProposalLength || !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
