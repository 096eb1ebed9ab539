package importer

import "tanda/backend/shop"

// Doubt is a question about a reading that may be wrong. Unless it is strict, an import goes on with its best reading.
type Doubt struct {
	ID      string       `json:"id"`
	About   shop.Subject `json:"about"`
	Message string       `json:"message"` // in her language, and with her own values
	Answers []Answer     `json:"answers"`

	Unworded shop.Doubt `json:"-"`
}

// Answer is one way to settle a doubt, and what the file would then total.
type Answer struct {
	Label    string  `json:"label"`   // in her language
	Current  bool    `json:"current"` // it is the reading on show
	Rows     int     `json:"rows"`    // that would count
	SumCents int64   `json:"sum_cents"`
	Options  Options `json:"options"` // all of them, with this answer given
}
