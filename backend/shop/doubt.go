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

// Doubt is a question about how a file was read. Package words puts it in her language.
// Only its subject is stored, since its facts can quote a customer or a column that was not chosen.
type Doubt struct {
	About   Subject  `json:"about"`
	Message string   `json:"-"` // an id in package words; empty once stored
	Facts   Facts    `json:"-"`
	Options []string `json:"-"` // the names of the import's options that can answer it
}
