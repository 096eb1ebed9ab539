package importer

import "tanda/backend/shop"

// Preview is what importing a file would do. While it has a Question, it has no counts or rows.
type Preview struct {
	File      string         `json:"file"`
	Sheets    []SheetChoice  `json:"sheets"`
	HeaderRow int            `json:"header_row"` // of the first sheet taken
	Columns   []ColumnChoice `json:"columns"`    // likewise
	Encoding  string         `json:"encoding"`   // empty for a workbook
	Question  *Question      `json:"question,omitempty"`

	DateOrder   shop.DateOrder   `json:"date_order"` // empty if no date depends on it
	DecimalMark shop.DecimalMark `json:"decimal_mark"`
	Rows        shop.RowKind     `json:"rows"`
	Amounts     shop.AmountKind  `json:"amounts"`
	Source      string           `json:"source"`
	KnownSource bool             `json:"known_source"`

	Counts      shop.Counts       `json:"counts"`
	Redacted    int               `json:"redacted"` // rows whose comment lost a phone, an address or a name
	SumCents    int64             `json:"sum_cents"`
	StatedCents shop.Maybe[int64] `json:"stated_cents"`
	Absent      int               `json:"absent"`
	// Examples are the first rows of each outcome, and the first with a redaction, in the file's order.
	Examples []shop.RowReport `json:"examples"`
}

// SheetChoice is a tab of the file, and whether its rows are taken.
type SheetChoice struct {
	Name  string `json:"name"`
	Taken bool   `json:"taken"`
}

// ColumnChoice is a column of the file, and what it was taken for.
type ColumnChoice struct {
	Header   string     `json:"header"` // unique within the sheet
	Field    shop.Field `json:"field,omitempty"`
	Examples []string   `json:"examples"` // redacted
}

// Question is an ambiguity that stops the import until Options settle it.
type Question struct {
	Code  shop.Code  `json:"code"`
	Facts shop.Facts `json:"facts"` // her own values, as the example
}
