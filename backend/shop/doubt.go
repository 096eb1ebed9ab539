package shop

// Subject is what a doubt is about: a Field, or one of the constants below.
type Subject string

// The subjects that are no field.
const (
	AboutHeader Subject = "header"
	AboutSheets Subject = "sheets"
	AboutRows   Subject = "rows"
	AboutSource Subject = "source"
)

// Doubt is a question about how a file was read, as its import keeps it. Package words puts it in her language.
type Doubt struct {
	About   Subject  `json:"about"`
	Message string   `json:"message"` // an id in package words
	Facts   Facts    `json:"facts"`
	Options []string `json:"options"` // the names of the import's options that can answer it
}

// ExampleFact names the fact that quotes a cell. A cell may hold a customer's words, so that fact is never stored.
const ExampleFact = "Example"
