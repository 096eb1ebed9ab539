package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

// tableRivals returns the other tabs, and the other tables within a tab, that may hold her sales.
func tableRivals(tables []columns.Table, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
	rivals := columns.SheetRivals(tables, columns.Choice{
		Sheets: chosen.Sheets, LeftOut: r.Chosen.SheetsLeftOut, Taken: r.Chosen.SheetsTaken,
		Columns: chosen.Columns, Edits: r.Chosen.Edits, Kind: r.Chosen.Kind,
	}, last.Mapping())

	// An answer holds for every tab, so each question is asked of the first tab that raises it.
	var header, beside []columns.Rival
	for _, layout := range r.Layouts {
		table := tables[layout.Sheet]
		known := slices.ContainsFunc(last.Layouts, func(l columns.Layout) bool { return slices.Equal(l.Headers, layout.Headers) })
		if rival, ok := table.HeaderRival(); ok && (!known || len(last.Chosen.Answered) == 0) {
			header = append(header, rival)
		}
		if rival, ok := table.BesideRival(layout); ok && !r.Chosen.Total {
			beside = append(beside, rival)
		}
	}
	return slices.Concat(rivals, header[:min(len(header), 1)], beside[:min(len(beside), 1)])
}
