package parse

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// Reading is how a file is read. It is decided before the first write and stored with the import,
// for a resume to reuse and for the source's next file to start from.
type Reading struct {
	columns.Conventions
	Encoding string
	Layouts  []columns.Layout
	Rows     shop.RowKind
	Amounts  shop.AmountKind
	Period   shop.Period
	Itemised bool     // some order has shown different amounts on its lines
	Unpadded bool     // 007 and 7 are one order
	LeftOut  []string // the sheets that have rows and were not taken
	// Identity tells rows with no id apart: the fields that all the source's files have had.
	Identity []shop.Field
	Chosen   Choices
	Edition  int // of the rules that chose it; 0 for those of the first release
}

// Choices are the owner's own, which a later file's evidence does not overrule.
type Choices struct {
	SheetsLeftOut []string
	SheetsTaken   []string
	FieldsLeftOut []shop.Field
	Edits         []columns.Edit
	Total         bool // she named the amount's column
	Encoding      string
	Rows          shop.RowKind
	Amounts       shop.AmountKind
	Kind          shop.Kind
	Fields        []shop.Field // whose columns she named
	Answered      []string     // the IDs of the doubts that she has answered
}

// Kind says what the rows are.
func (r Reading) Kind() shop.Kind {
	if len(r.Layouts) > 0 && r.Layouts[0].Reviews {
		return shop.KindReviews
	}
	return shop.KindOrders
}

// Mapping is the columns that a later file starts from.
func (r Reading) Mapping() columns.Mapping {
	if len(r.Layouts) == 0 {
		return nil
	}
	mapping := r.Layouts[0].Mapping()
	if !r.Chosen.Total && columns.IsKnownHeader(shop.FieldTotal, mapping[shop.FieldTotal]) {
		delete(mapping, shop.FieldTotal) // it will be found again, unless a better amount has come
	}
	for _, field := range r.Chosen.FieldsLeftOut {
		mapping[field] = ""
	}
	return mapping
}

// Fields returns the fields that some sheet gives.
func (r Reading) Fields() []shop.Field {
	return slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		return !slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return gives(l, field) })
	})
}

// UsesSheet reports whether the rows of the sheet with that index are read.
func (r Reading) UsesSheet(index int) bool {
	return slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Sheet == index })
}
