package shop

// Topic is something that customers write about.
type Topic struct {
	Key         string `json:"key"`         // what labels, exports and Claude's answers say
	Name        string `json:"name"`        // hers; empty leaves the built-in name, in her language
	Description string `json:"description"` // hers; empty leaves the built-in one
	Retired     bool   `json:"retired"`
}

// The keys of the built-in topics.
const (
	TopicProduct    = "producto"
	TopicDelivery   = "entrega"
	TopicPrice      = "precio"
	TopicService    = "atencion"
	TopicSuggestion = "sugerencia"
	TopicHygiene    = "limpieza"
	TopicPremises   = "local"
	TopicOther      = "otro"
)

// BuiltInTopics lists those keys.
var BuiltInTopics = []string{TopicProduct, TopicDelivery, TopicPrice, TopicService, TopicSuggestion, TopicHygiene, TopicPremises, TopicOther}

// Tone is how the writer of a comment feels.
type Tone string

// The three tones.
const (
	Positive Tone = "positivo"
	Neutral  Tone = "neutro"
	Negative Tone = "negativo"
)

// Tones lists every tone in the order that screens show them.
var Tones = []Tone{Positive, Neutral, Negative}

// Label is what a comment is about, and in which tone.
type Label struct {
	Topic string `json:"topic"`
	Tone  Tone   `json:"tone"`
}

// LabelAuthor is who gave a label.
type LabelAuthor string

// The three authors.
const (
	ByOwner  LabelAuthor = "owner"
	ByClaude LabelAuthor = "claude"
	ByRules  LabelAuthor = "rules"
)

// Labels is every label that one comment has, in whatever form L its reader keeps them. A zero L is no label.
type Labels[L comparable] struct {
	OwnerForComment    L
	OwnerForEqualTexts L
	Claude             L
	Rules              L
}

// InForce returns the label that is shown and counted, and its author. With no label, both are zero.
func (l Labels[L]) InForce() (L, LabelAuthor) {
	var none L
	switch {
	case l.OwnerForComment != none:
		return l.OwnerForComment, ByOwner
	case l.OwnerForEqualTexts != none:
		return l.OwnerForEqualTexts, ByOwner
	case l.Claude != none:
		return l.Claude, ByClaude
	case l.Rules != none:
		return l.Rules, ByRules
	}
	return none, ""
}

// Prompt is what Claude is told of the shop. Every change to it is a new Revision.
type Prompt struct {
	Revision int64
	Shop     string // her description
	Topics   []Topic
	Problems []OfferedProblem

	BeforeMentions bool // it asked only for a topic and a tone
}

// OfferedProblem is a problem as Claude is told of it.
type OfferedProblem struct {
	Key     string `json:"key"`
	Topic   string `json:"topic"`
	Meaning string `json:"meaning"`
}
