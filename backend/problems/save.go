package problems

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Her problems are paid for in every request, and their phrases are sought in every comment. Lengths are in characters.
const (
	maxOwnProblems   = 20 // in use
	maxNameLength    = 40
	maxPhrases       = 12
	maxPhraseLength  = 60
	minPhraseLetters = 3
)

// Save changes the problem with that key, or adds one if the key is empty. It changes no stored mention,
// so a merge or a retirement can be taken back.
func Save(ctx context.Context, db *store.DB, problem shop.Problem) (err error) {
	problem.Name, err = cleanText(problem.Name, maxNameLength)
	if err != nil {
		return err
	}
	problem.Phrases, err = cleanPhrases(problem.Phrases)
	if err != nil {
		return err
	}
	if problem.Retired {
		problem.MergedInto = ""
	}
	return db.SaveProblem(ctx, func(ctx context.Context, q store.Querier) (shop.Problem, error) {
		catalog, err := Load(ctx, q)
		if err != nil {
			return problem, err
		}
		topics, err := store.ActiveTopics(ctx, q)
		if err != nil {
			return problem, err
		}
		var before shop.Problem
		switch i := catalog.Index(problem.Key); {
		case i >= 0:
			before = catalog[i]
		case problem.Key == "":
			problem.Key = shop.NewKey(problem.Name, "problema", func(key string) bool { return catalog.Index(key) >= 0 })
		default:
			return problem, shop.Fail(shop.NotFound, "catalog.unknown", nil)
		}
		return problem, catalog.checkChange(before, problem, topics)
	})
}

// BuiltInNames returns a built-in problem's name in each language. Hers have none.
func BuiltInNames(p shop.Problem) map[string]string { return maps.Clone(definitionOf(p.Key).Name) }

// checkChange says why a problem may not become what she asks. A new one was the zero problem before.
func (c Catalog) checkChange(before, after shop.Problem, activeTopics []string) error {
	keepsTopic := before.Key != "" && after.Topic == before.Topic
	comesIntoUse := after.InUse() && (before.Key == "" || !before.InUse())
	switch {
	case len(namesOf(after)) == 0:
		return shop.Fail(shop.Usage, "catalog.no_name", nil)
	case !keepsTopic && !slices.Contains(activeTopics, after.Topic):
		return shop.Fail(shop.Usage, "catalog.no_topic", nil)
	case after.MergedInto != "" && after.MergedInto != before.MergedInto && !c.canTake(after):
		return shop.Fail(shop.Usage, "catalog.bad_merge", nil)
	case comesIntoUse && isHers(after) && c.countHers() >= maxOwnProblems:
		return shop.Fail(shop.Usage, "catalog.too_many", shop.Facts{"Max": maxOwnProblems})
	}
	return c.checkName(after)
}

// canTake reports whether a problem is being merged into another that is in use, which rules out a circle.
func (c Catalog) canTake(merged shop.Problem) bool {
	i := c.Index(merged.MergedInto)
	return i >= 0 && c[i].InUse() && c[i].Key != merged.Key
}

func (c Catalog) countHers() (inUse int) {
	for _, p := range c {
		if isHers(p) && p.InUse() {
			inUse++
		}
	}
	return inUse
}

func (c Catalog) checkName(problem shop.Problem) error {
	for _, other := range c {
		for _, name := range namesOf(other) {
			same := func(own string) bool { return shop.SameName(own, name) }
			if other.Key != problem.Key && slices.ContainsFunc(namesOf(problem), same) {
				return shop.Fail(shop.Usage, "catalog.name_taken", shop.Facts{"Name": name, "InUse": other.InUse()})
			}
		}
	}
	return nil
}

func isHers(p shop.Problem) bool { return definitionOf(p.Key).Key == "" }

// namesOf lists what a problem can be called on screen. Until she names it, a built-in one follows the language.
func namesOf(p shop.Problem) []string {
	if p.Name != "" {
		return []string{p.Name}
	}
	return slices.Sorted(maps.Values(definitionOf(p.Key).Name))
}

// cleanText returns her text redacted and on one line, so that it cannot pass for a line of Claude's instructions.
func cleanText(text string, maxLength int) (string, error) {
	text = strings.Join(strings.Fields(norm.NFC.String(text)), " ")
	if length := utf8.RuneCountInString(text); length > maxLength {
		return "", shop.Fail(shop.Usage, "catalog.too_long", shop.Facts{"Length": length, "Max": maxLength})
	}
	return privacy.Redact(text), nil
}

// cleanPhrases drops blank and repeated phrases, and refuses one so short that most comments would have it.
func cleanPhrases(written []string) (phrases []string, err error) {
	for _, text := range written {
		phrase, err := cleanText(text, maxPhraseLength)
		switch {
		case err != nil:
			return nil, err
		case phrase == "" || slices.ContainsFunc(phrases, func(kept string) bool { return shop.SameName(kept, phrase) }):
			continue
		case countLetters(phrase) < minPhraseLetters:
			return nil, shop.Fail(shop.Usage, "catalog.short_phrase", shop.Facts{"Phrase": phrase, "Min": minPhraseLetters})
		case len(phrases) == maxPhrases:
			return nil, shop.Fail(shop.Usage, "catalog.many_phrases", shop.Facts{"Max": maxPhrases})
		}
		phrases = append(phrases, phrase)
	}
	return phrases, nil
}

func countLetters(text string) (letters int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters
}
