package parse

import "tanda/backend/shop"

// Row is one non-blank row of a file, redacted and fit to be stored.
type Row struct {
	shop.Values
	Place
	Fault    shop.Reason
	Cell     string // an excerpt of the cell at fault
	Redacted bool   // its comment lost something
	Erased   bool   // it is an erased customer's
}

// Place is where a row is in its file.
type Place struct {
	Position  int // among the file's rows, from 0
	Sheet     *Sheet
	RowNumber int // in its sheet
}

func (r *Row) size() (bytes int) {
	for _, text := range r.texts() {
		bytes += len(*text)
	}
	return bytes
}

// Sheet is what the rows of one sheet share.
type Sheet struct {
	Index  int
	Name   string // redacted
	Fields FieldSet

	RelativeDates bool // they say how long ago, so each scrape gives others
}

// Outcome is that of a row with a fault.
func (r *Row) Outcome() shop.Outcome {
	switch r.Fault {
	case shop.TotalsRow, shop.RepeatedHeader, shop.NotAnOrder, shop.FilteredOut:
		return shop.Skipped
	default:
		return shop.Rejected
	}
}
