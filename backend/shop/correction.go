package shop

// Correction is the owner's label for the comment of a line in its order, or for every comment equal to it.
type Correction struct {
	Label
	Line     int64 `json:"line"`
	AllEqual bool  `json:"all_equal"`
}

// Displaced is the labels that one change by the owner replaced. Restoring it undoes that change.
type Displaced []FormerLabel

// FormerLabel is her earlier label for the comment of Line, which read as Text, or with no Line for every comment that reads as Text.
type FormerLabel struct {
	Line     int64  `json:"line,omitzero"`
	Text     int64  `json:"text_id,omitzero"`
	Label    *Label `json:"label"`             // nil if she had given none
	Mentions string `json:"mentions,omitzero"` // her list, as it is stored
}

// OrderName is how the owner names an order. Source and Date choose among those that share a Number.
type OrderName struct {
	Number string
	Source string
	Branch string
	Date   string
}

// Agreement counts her labels on comments that Claude labelled too, and how many said what Claude says.
// A label for every equal comment counts once.
type Agreement struct {
	Base  int `json:"base"`
	Topic int `json:"topic"`
	Tone  int `json:"tone"`
	Both  int `json:"both"`
}
