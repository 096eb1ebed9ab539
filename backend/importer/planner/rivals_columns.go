package planner

import (
	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

func columnRivals([]columns.Table, ColumnChoices, parse.Reading, parse.Reading) []columns.Rival {
	return nil
}
