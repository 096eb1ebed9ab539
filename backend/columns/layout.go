package columns

import (
	"slices"

	"tanda/backend/shop"
)

// Two columns that qualify a row's status. The owner sees them as that.
const (
	fieldCancelled shop.Field = "cancelled"
	fieldKind      shop.Field = "kind"
)

// Mapping names the header of each field. An empty header leaves the field out.
type Mapping = map[shop.Field]string

// Layout says where in one sheet each field stands.
type Layout struct {
	Sheet     int      `json:"sheet"` // its place in the book
	HeaderRow int      `json:"header_row"`
	Headers   []string `json:"headers"`
	// Columns has one column a field, but every column of names, of phones and of statuses.
	Columns map[shop.Field][]int `json:"columns"`
	PerUnit bool                 `json:"per_unit,omitempty"` // the amount is the price of one
	// Width is set for a text file, where cells past it mean that a separator has shifted the row.
	Width int `json:"width,omitempty"`

	Reviews  bool // its rows are reviews, and no orders
	Dating   Dating
	RowRules RowRules

	released []Edit // the columns that the owner's edits changed, each with the field that it had
}

// Has reports whether the sheet has a column for the field.
func (l Layout) Has(field shop.Field) bool {
	return len(l.Columns[field]) > 0 || field == shop.FieldStatus && len(l.Columns[fieldCancelled]) > 0 ||
		field == shop.FieldID && (l.RowRules.ByMoment || l.RowRules.WasByMoment)
}

// Column returns the field's first column, or -1.
func (l Layout) Column(field shop.Field) int {
	if len(l.Columns[field]) == 0 {
		return -1
	}
	return l.Columns[field][0]
}

// FieldOf returns what a column was taken for, or nothing.
func (l Layout) FieldOf(column int) shop.Field {
	for _, field := range shop.Fields {
		if slices.Contains(l.Columns[field], column) {
			return field
		}
	}
	if column == l.Column(fieldCancelled) || column == l.Column(fieldKind) {
		return shop.FieldStatus
	}
	return ""
}

// Mapping is the layout in the form that a later file, with its columns in another order, can follow.
func (l Layout) Mapping() Mapping {
	mapping := Mapping{}
	for _, field := range shop.Fields {
		if header := l.header(field); header != "" {
			mapping[field] = header
		}
	}
	return mapping
}

// Hints returns what the headers alone say of the rows and their amounts. Either may be empty.
func (l Layout) Hints() (shop.RowKind, shop.AmountKind) {
	known, total := exportOf(l.Headers), bareHeader(l.header(shop.FieldTotal))
	switch {
	case l.RowRules.ByMoment:
		return shop.RowsAreLines, shop.AmountPerOrder
	case l.PerUnit:
		return known.Rows, shop.AmountPerUnit
	case headerWords().PerLine.has(total) || l.pricing() == ofEither:
		return known.Rows, shop.AmountPerLine
	case headerWords().PerOrder.has(total):
		return known.Rows, shop.AmountPerOrder
	case total == known.Columns[shop.FieldTotal]:
		return known.Rows, known.Amounts
	}
	return known.Rows, ""
}

func (l Layout) header(field shop.Field) string {
	if column := l.Column(field); column >= 0 {
		return l.Headers[column]
	}
	return ""
}

func (l Layout) useful() bool {
	return l.Has(shop.FieldDate) || l.Has(shop.FieldTotal) || l.Has(shop.FieldComment)
}

// taken reports whether a column has a field, or the owner has said that it has none.
func (l Layout) taken(column int) bool {
	for _, columns := range l.Columns {
		if slices.Contains(columns, column) {
			return true
		}
	}
	return slices.ContainsFunc(l.released, func(was Edit) bool { return was.Header == l.Headers[column] })
}

// find returns the column with that header, or -1.
func (t Table) find(header string) int {
	if header == "" {
		return -1
	}
	if exact := slices.Index(t.Headers, header); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(t.Headers, func(h string) bool { return SameHeader(h, header) })
}

func exportOf(headers []string) export {
	var folded phrases
	for _, header := range headers {
		folded = append(folded, fold(header))
	}
	for _, known := range headerWords().Exports {
		if !slices.ContainsFunc(known.Signs, func(sign string) bool { return !folded.has(sign) }) {
			return known
		}
	}
	return export{}
}
