package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

// Rivals returns the readings that come close to r. What the owner chose, now or for the source's last file, has no rival.
func Rivals(tables []columns.Table, chosen ColumnChoices, r, last parse.Reading) []columns.Rival {
	if IsOutdated(r) {
		return editionRivals(chosen)
	}
	return slices.Concat(
		tableRivals(tables, chosen, r, last),
		columnRivals(tables, chosen, r, last),
		rowRivals(tables, chosen, r, last),
		datingRivals(tables, chosen, r, last),
	)
}
