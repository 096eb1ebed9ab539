package labeler

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// All that she writes here is paid for again in every request. Lengths are in characters.
const (
	maxTopics            = 20 // in use
	maxNameLength        = 40
	maxDescriptionLength = 300
	maxShopLength        = 600
)

// DescribeShop stores what Claude is told of the shop, redacted. It sends nothing.
func DescribeShop(ctx context.Context, db *store.DB, description string) error {
	description, err := forPrompt(description, maxShopLength)
	if err != nil {
		return err
	}
	return db.Topics().Revise(ctx, func(prompt *shop.Prompt) error {
		prompt.Shop = description
		return nil
	})
}

// SaveTopic changes the topic with that key, or adds one if the key is empty. It sends nothing, and changes no label.
func SaveTopic(ctx context.Context, db *store.DB, topic shop.Topic) (err error) {
	topic.Name, err = forPrompt(topic.Name, maxNameLength)
	if err != nil {
		return err
	}
	topic.Description, err = forPrompt(topic.Description, maxDescriptionLength)
	if err != nil {
		return err
	}
	return db.Topics().Revise(ctx, func(prompt *shop.Prompt) error {
		if topic.Key == "" {
			topic.Key = shop.NewKey(topic.Name, "tema", func(key string) bool { return indexOf(key, prompt.Topics) >= 0 })
			prompt.Topics = slices.Insert(prompt.Topics, indexOf(shop.TopicOther, prompt.Topics), topic)
		}
		i := indexOf(topic.Key, prompt.Topics)
		if i < 0 {
			return shop.Fail(shop.NotFound, "topics.unknown", nil)
		}
		prompt.Topics[i] = topic
		return checkTopic(topic, prompt.Topics)
	})
}

// forPrompt returns her text redacted and on one line, so that it cannot pass for a line of the instructions.
func forPrompt(text string, maxLength int) (string, error) {
	text = strings.Join(strings.Fields(norm.NFC.String(text)), " ")
	if length := utf8.RuneCountInString(text); length > maxLength {
		return "", shop.Fail(shop.Usage, "topics.too_long", shop.Facts{"Length": length, "Max": maxLength})
	}
	return privacy.Redact(text), nil
}

// checkTopic says why a topic is not allowed in a list that already holds it.
func checkTopic(topic shop.Topic, all []shop.Topic) error {
	inUse := 0
	for _, other := range all {
		if !other.Retired {
			inUse++
		}
		switch name, shared := sharedName(topic, other); {
		case !shared || other.Key == topic.Key:
		case other.Retired:
			return shop.Fail(shop.Usage, "topics.name_retired", shop.Facts{"Name": name})
		default:
			return shop.Fail(shop.Usage, "topics.name_taken", shop.Facts{"Name": name})
		}
	}
	switch {
	case len(namesOf(topic)) == 0:
		return shop.Fail(shop.Usage, "topics.no_name", nil)
	case topic.Key == shop.TopicOther && topic.Retired:
		return shop.Fail(shop.Usage, "topics.other_stays", nil)
	case inUse > maxTopics:
		return shop.Fail(shop.Usage, "topics.too_many", shop.Facts{"Max": maxTopics})
	}
	return nil
}

// sharedName finds a name of b that a has too, whatever its case and accents.
func sharedName(a, b shop.Topic) (name string, shared bool) {
	for _, name := range namesOf(b) {
		if slices.ContainsFunc(namesOf(a), func(own string) bool { return shop.SameName(own, name) }) {
			return name, true
		}
	}
	return "", false
}

// namesOf lists what a topic can be called on screen. Until she names it, a built-in one follows the language.
func namesOf(topic shop.Topic) []string {
	switch {
	case topic.Name != "":
		return []string{topic.Name}
	case slices.Contains(shop.BuiltInTopics, topic.Key):
		return []string{words.Spanish.Say("topics.built_in."+topic.Key, nil), words.English.Say("topics.built_in."+topic.Key, nil)}
	}
	return nil
}

func indexOf(key string, topics []shop.Topic) int {
	return slices.IndexFunc(topics, func(topic shop.Topic) bool { return topic.Key == key })
}
