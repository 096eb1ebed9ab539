package planner

import (
	"cmp"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// chooseRowRules says which rows are sales: by the owner's filters, now or earlier, and else by what the sheet shows.
func chooseRowRules(table columns.Table, layout columns.Layout, chosen ColumnChoices, last parse.Reading) columns.RowRules {
	earlier := earlierLayout(layout, last)
	rules := columns.RowRules{
		Filters:     mergeFilters(earlier.RowRules.Filters, chosen.Filters),
		UsualAmount: table.UsualAmount(layout),
		RatingScale: table.RatingScale(layout),
	}
	if rating := layout.Mapping()[shop.FieldRating]; rating != "" && columns.SameHeader(rating, earlier.Mapping()[shop.FieldRating]) {
		rules.RatingScale = max(rules.RatingScale, earlier.RowRules.RatingScale) // a bad month does not change the scale
	}
	if layout.Reviews || !layout.Has(shop.FieldTotal) {
		return rules
	}
	layout.RowRules = rules
	rules.Expenses, rules.MoneyOut = table.ExpenseRules(layout, earlier.RowRules), table.MoneyOut(layout)
	if amounts := cmp.Or(chosen.Amounts, last.Chosen.Amounts); amounts != "" {
		rules.ByMoment = amounts == shop.AmountPerOrder && layout.MayGoByMoment()
	} else {
		rules.ByMoment = earlier.RowRules.ByMoment && layout.MayGoByMoment() || table.Moments(layout).Likely
	}
	rules.WasByMoment = earlier.RowRules.ByMoment || earlier.RowRules.WasByMoment
	return rules
}

// ReviseRowRules chooses again which rows are sales, once the tables are surveyed. It reports whether anything changed.
func ReviseRowRules(tables []columns.Table, r, last parse.Reading) (_ parse.Reading, changed bool) {
	if IsOutdated(r) {
		return r, false
	}
	r.Layouts = slices.Clone(r.Layouts)
	for i, layout := range r.Layouts {
		if layout.Reviews || !layout.Has(shop.FieldTotal) {
			continue
		}
		table, rules := tables[layout.Sheet], &r.Layouts[i].RowRules
		rules.Expenses = table.ExpenseRules(layout, earlierLayout(layout, last).RowRules)
		rules.SalesOnly = table.HasSections() && !rules.HasFilter(layout.Mapping()[shop.FieldTotal])
		changed = changed || rules.SalesOnly || !slices.Equal(rules.Expenses, layout.RowRules.Expenses)
	}
	return r, changed
}

// earlierLayout returns the sheet of the source's last file that had the same headers, or else its first.
func earlierLayout(layout columns.Layout, last parse.Reading) columns.Layout {
	if len(last.Layouts) == 0 {
		return columns.Layout{}
	}
	same := slices.IndexFunc(last.Layouts, func(l columns.Layout) bool { return slices.Equal(l.Headers, layout.Headers) })
	return last.Layouts[max(same, 0)]
}

// mergeFilters keeps the last filter of each column. One whose column is missing stays, for the file that has it again.
func mergeFilters(earlier, chosen []columns.RowFilter) []columns.RowFilter {
	filters := slices.Clone(earlier)
	for _, filter := range chosen {
		filter = filter.Redacted()
		filters = slices.DeleteFunc(filters, func(f columns.RowFilter) bool { return columns.SameHeader(f.Header, filter.Header) })
		filters = append(filters, filter)
	}
	return filters
}

// checkFilters fails if a filter names no column, since the rows that she meant to leave out would count.
func checkFilters(tables []columns.Table, layouts []columns.Layout, filters []columns.RowFilter) error {
	for _, filter := range filters {
		header := privacy.Redact(filter.Header)
		isNamed := func(h string) bool { return columns.SameHeader(h, header) }
		if !slices.ContainsFunc(tables, func(t columns.Table) bool { return slices.ContainsFunc(t.Headers, isNamed) }) {
			return shop.Fail(shop.ColumnsNeeded, "columns.no_such_header", shop.Facts{
				"Header": header, "Headers": strings.Join(layouts[0].Headers, ", "),
			})
		}
	}
	return nil
}

// rowRivals asks each question once, however many tabs raise it.
func rowRivals(tables []columns.Table, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
	var rivals []columns.Rival
	for _, layout := range r.Layouts {
		table := tables[layout.Sheet]
		found := slices.Concat(table.SectionRivals(layout), table.RowRivals(layout, chosen.File))
		if r.Chosen.Amounts == "" && !earlierLayout(layout, last).RowRules.ByMoment {
			found = append(found, momentRivals(table, layout)...)
		}
		for _, rival := range found {
			if !slices.ContainsFunc(rivals, func(asked columns.Rival) bool {
				return asked.Message == rival.Message && asked.Facts["Header"] == rival.Facts["Header"]
			}) {
				rivals = append(rivals, rival)
			}
		}
	}
	return rivals
}

func momentRivals(table columns.Table, layout columns.Layout) []columns.Rival {
	moments := table.Moments(layout)
	if !moments.Unsure {
		return nil
	}
	rival := columns.Rival{
		About: shop.Subject(shop.FieldTotal), Message: "rival_rows.order_total",
		Facts:       shop.Facts{"Header": layout.Mapping()[shop.FieldTotal], "Example": moments.Example},
		ChosenLabel: "rival_rows.per_line", Chosen: columns.Change{Amounts: shop.AmountPerLine},
		Label: "rival_rows.per_order", Change: columns.Change{Amounts: shop.AmountPerOrder},
	}
	return []columns.Rival{rival.SwappedIf(layout.RowRules.ByMoment)}
}

func goesByMoment(r parse.Reading) bool {
	return slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.RowRules.ByMoment })
}
