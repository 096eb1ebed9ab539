package columns

import (
	"slices"

	"tanda/backend/shop"
)

// Edit is the field that the owner chose for one column, in one sheet or in all that have it.
// With no field, the column is not used.
type Edit struct {
	Header string     `json:"header"`
	Field  shop.Field `json:"field,omitempty"`
	Sheet  string     `json:"sheet,omitempty"` // the only one that it is for, if any
}

// LatestEdits keeps the last edit of each column, in order. One for every sheet replaces those for a single sheet.
func LatestEdits(edits []Edit) []Edit {
	var latest []Edit
	for _, edit := range edits {
		latest = slices.DeleteFunc(latest, func(earlier Edit) bool {
			return SameHeader(earlier.Header, edit.Header) && (edit.Sheet == "" || SameHeader(earlier.Sheet, edit.Sheet))
		})
		latest = append(latest, edit)
	}
	return latest
}

// edit changes a layout after its guesses are made, so that changing one column sets off no new guess for another.
func (t Table) edit(layout Layout, edits []Edit) Layout {
	for _, edit := range edits {
		column := t.find(edit.Header)
		if column < 0 || edit.Sheet != "" && !t.isNamed(edit.Sheet) || edit.Field != "" && edit.Field == layout.FieldOf(column) {
			continue
		}
		releaseColumn(&layout, column)
		switch {
		case edit.Field == "":
		case takesSeveral(edit.Field):
			layout.Columns[edit.Field] = append(layout.Columns[edit.Field], column)
		default:
			layout.Columns[edit.Field] = []int{column}
		}
	}
	return layout
}

// releaseColumn takes a column away from its fields.
func releaseColumn(l *Layout, column int) {
	l.released = append(l.released, Edit{Header: l.Headers[column], Field: l.FieldOf(column)})
	for field, columns := range l.Columns {
		l.Columns[field] = slices.DeleteFunc(columns, func(c int) bool { return c == column })
		if len(l.Columns[field]) == 0 {
			delete(l.Columns, field)
		}
	}
}

// Released reports whether an edit took a column away from the field.
func (l Layout) Released(field shop.Field) bool {
	return slices.ContainsFunc(l.released, func(was Edit) bool { return was.Field == field })
}

// Uses reports whether some column is shown as the field.
func (l Layout) Uses(field shop.Field) bool {
	return l.Has(field) || field == shop.FieldStatus && l.Column(fieldKind) >= 0
}

func takesSeveral(field shop.Field) bool {
	return field == shop.FieldName || field == shop.FieldPhone || field == shop.FieldStatus
}
