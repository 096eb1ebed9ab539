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
	TopicOther      = "otro"
)

// BuiltInTopics lists those keys.
var BuiltInTopics = []string{TopicProduct, TopicDelivery, TopicPrice, TopicService, TopicSuggestion, TopicOther}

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

// Each beats those after it.
const (
	ByOwner  LabelAuthor = "owner"
	ByClaude LabelAuthor = "claude"
	ByRules  LabelAuthor = "rules"
)

// Prompt is what Claude is told of the shop. Every change to it is a new Revision.
type Prompt struct {
	Revision int64
	Shop     string // her description
	Topics   []Topic
}
