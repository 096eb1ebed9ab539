package columns

import "tanda/backend/shop"

// Rival is another way to read a file that is nearly as likely as the chosen one.
// It is a doubt only if it would change her figures, which the importer finds out by trying it.
type Rival struct {
	About   shop.Subject
	Message string     // the id of the question in package words
	Facts   shop.Facts // her own headers and values, redacted

	// The ids of the two answers in package words, which get the same facts.
	ChosenLabel, Label string

	// What the owner would choose to get the chosen reading, and to get this one.
	Chosen, Change Change

	Instance string // what must be the same for her answer to hold, if the changes do not say it
}

// Change is a choice that the owner could make. Its empty parts change nothing.
type Change struct {
	Columns   Mapping
	HeaderRow int
	Sheets    []string
	Filters   []RowFilter
	Kind      shop.Kind
	Amounts   shop.AmountKind
	FillDates *bool
	Reread    *bool
}
