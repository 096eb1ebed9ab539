package columns

import (
	"cmp"
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

const (
	mostProducts    = 1000 // past these, only a product that sounds like an expense is noted
	rowsOfEachValue = 2    // for each sign, since one negative row is a refund and two may be a habit
	mostHeaders     = 20
)

// Survey gathers, while a whole sheet is read, what its sample may lack: a few rows of each kind, and its other tables.
type Survey struct {
	seen     []columnValues // of the columns that still have few
	rows     []sheet.Row
	marked   int         // rows kept for a comment that cancels them
	headers  []sheet.Row // of further tables of sales
	foreign  []int       // the row numbers of the headers of other tables
	wider    stretch     // the latest sales in a row that end in a figure with no header over it
	widensAt int         // where the first long such stretch starts
	section  section     // the first with any rows
}

// NewSurvey watches the columns that may say what a row is.
func NewSurvey(layout Layout) *Survey {
	s := &Survey{}
	for column := range layout.Headers {
		if slices.Contains(sortingFields, layout.FieldOf(column)) {
			s.seen = append(s.seen, columnValues{column, column == layout.Column(shop.FieldProduct), map[string]*rowsBySign{}})
		}
	}
	return s
}

type columnValues struct {
	column    int
	isProduct bool
	values    map[string]*rowsBySign
}

type rowsBySign struct{ positive, others int }

// Note looks at the row that the reader has just read.
func (s *Survey) Note(r *Reader, row sheet.Row) {
	s.noteWidth(r, row)
	switch fault := r.record.Fault; {
	case r.atHeader && len(s.headers)+len(s.foreign) >= mostHeaders:
	case r.atHeader && r.section.name != "":
		s.foreign = append(s.foreign, row.Number)
	case r.atHeader && fault != shop.RepeatedHeader:
		s.headers = append(s.headers, r.inFirstOrder(row))
	case r.section.name != "":
		if r.section.rows > 0 {
			s.section = cmp.Or(s.section, r.section)
		}
	case (fault == "" || fault == shop.FilteredOut) && s.isNew(r, row):
		s.rows = append(s.rows, r.inFirstOrder(row))
	case fault == "" && s.marked < mostLaterKinds && isMarkedCancelled(&r.record):
		s.marked++
		s.rows = append(s.rows, r.inFirstOrder(row))
	}
}

// isNew counts a row's values, and reports whether any has seldom been seen.
func (s *Survey) isNew(r *Reader, row sheet.Row) (isNew bool) {
	for i, seen := range slices.Backward(s.seen) {
		value, values := cellAt(row, r.placeOf(seen.column)).Text, seen.values
		count := values[value]
		if count == nil {
			if !seen.isProduct && len(values) >= mostLaterKinds {
				s.seen = slices.Delete(s.seen, i, i+1)
				continue
			}
			if len(values) >= 2*mostProducts || len(values) >= mostProducts && r.meanings.of(value) != meansExpense {
				continue
			}
			count = new(rowsBySign)
			values[strings.Clone(value)] = count
		}
		rows := &count.others
		if r.record.Amount.V > 0 {
			rows = &count.positive
		}
		*rows++
		isNew = isNew || *rows <= rowsOfEachValue
	}
	return isNew
}

// inFirstOrder copies a row, with its cells where the first header has them.
func (r *Reader) inFirstOrder(row sheet.Row) sheet.Row {
	copied := row
	copied.Cells = slices.Clone(row.Cells)
	for was, now := range r.moved {
		for len(copied.Cells) <= was {
			copied.Cells = append(copied.Cells, sheet.Cell{})
		}
		copied.Cells[was] = cellAt(row, now)
	}
	return copied
}

// Surveyed returns the table with what was seen of its whole sheet.
func (t Table) Surveyed(s *Survey) Table {
	sampled := func(row sheet.Row) bool { return row.Number <= t.sampledTo }
	t.later, t.section = slices.DeleteFunc(slices.Clone(s.rows), sampled), s.section
	t.widensAt = s.widensAt
	t.otherHeaders = slices.Concat(t.otherHeaders, slices.DeleteFunc(slices.Clone(s.headers), sampled))
	t.otherHeaders = slices.DeleteFunc(t.otherHeaders, func(row sheet.Row) bool { return t.HasSections() && slices.Contains(s.foreign, row.Number) })
	return t
}

// WithLaterKinds returns the table with the rows that a survey found added to its sample. They are too odd a choice to judge columns by.
func (t Table) WithLaterKinds() Table {
	t.Sample, t.later = slices.Concat(t.Sample, t.later), nil
	return t
}
