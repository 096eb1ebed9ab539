package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// columnRivals returns the other kind of rows and the other columns that came close. An answer names a header,
// which serves every tab that has it, so the first tab speaks for all.
func columnRivals(tables []columns.Table, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
	layout := r.Layouts[0]
	table := tables[layout.Sheet]
	open := slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		_, named := chosen.Columns[field]
		return named || isSettled(field, r.Chosen)
	})
	rivals := table.ColumnRivals(layout, open)
	sameAsLast := len(last.Layouts) > 0 && last.Kind() == r.Kind()
	if r.Chosen.Kind == "" && !isSettled(shop.FieldTotal, r.Chosen) && !sameAsLast {
		rivals = append(table.KindRivals(layout), rivals...)
	}
	if r.Chosen.Amounts == "" && len(last.Layouts) == 0 {
		rivals = append(rivals, table.PriceRivals(layout)...)
	}
	return rivals
}

// isSettled reports whether she has said which column holds the field, or that none does.
func isSettled(field shop.Field, chosen parse.Choices) bool {
	return field == shop.FieldTotal && chosen.Total || slices.Contains(chosen.Fields, field) || slices.Contains(chosen.FieldsLeftOut, field) ||
		slices.ContainsFunc(chosen.Edits, func(e columns.Edit) bool { return e.Field == field })
}
