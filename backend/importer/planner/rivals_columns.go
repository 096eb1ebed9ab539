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
	table, isFirst := tables[layout.Sheet], len(last.Layouts) == 0
	open := slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		_, named := chosen.Columns[field]
		return named || isSettled(field, r.Chosen)
	})
	totalIsOpen := slices.Contains(open, shop.FieldTotal)

	var rivals []columns.Rival
	if totalIsOpen && r.Chosen.Kind == "" && (isFirst || last.Kind() != r.Kind()) {
		rivals = table.KindRivals(layout)
	}
	if totalIsOpen && !isFirst && last.Edition == r.Edition {
		if former := table.FormerAmountRivals(layout, last.Layouts[0]); former != nil {
			rivals = append(rivals, former...)
			open = slices.DeleteFunc(open, func(field shop.Field) bool { return field == shop.FieldTotal })
		}
	}
	rivals = append(rivals, table.ColumnRivals(layout, open)...)
	if isFirst && r.Chosen.Amounts == "" {
		rivals = append(rivals, table.PriceRivals(layout)...)
	}
	return rivals
}

// isSettled reports whether she has said which column holds the field, or that none does.
func isSettled(field shop.Field, chosen parse.Choices) bool {
	return field == shop.FieldTotal && chosen.Total ||
		slices.Contains(chosen.Fields, field) || slices.Contains(chosen.FieldsLeftOut, field) ||
		slices.ContainsFunc(chosen.Edits, func(e columns.Edit) bool { return e.Field == field })
}
