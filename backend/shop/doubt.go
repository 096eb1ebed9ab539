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
