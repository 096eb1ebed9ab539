package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// columnRivals returns the other kind of rows and the other columns that came close. An answer names a header,
// which serves every tab that has it, so each question is asked of the first tab that raises it.
func columnRivals(tables []columns.Table, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
	var rivals []columns.Rival
	for i, layout := range r.Layouts {
		if slices.ContainsFunc(r.Layouts[:i], func(l columns.Layout) bool { return slices.Equal(l.Headers, layout.Headers) }) {
			continue
		}
		earlier := rivals
		for _, rival := range rivalsOfTab(tables, layout, chosen, r, last) {
			if !slices.ContainsFunc(earlier, func(asked columns.Rival) bool { return asked.About == rival.About }) {
				rivals = append(rivals, rival)
			}
		}
	}
	return rivals
}

func rivalsOfTab(tables []columns.Table, layout columns.Layout, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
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
		if former := table.FormerAmountRivals(layout, earlierLayout(layout, last)); former != nil {
			rivals = append(rivals, former...)
			open = slices.DeleteFunc(open, func(field shop.Field) bool { return field == shop.FieldTotal })
		}
	}
	rivals = append(rivals, table.ColumnRivals(layout, open)...)
	if totalIsOpen && slices.Contains(open, shop.FieldQuantity) {
		rivals = append(rivals, table.QuantityRivals(layout)...)
	}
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
