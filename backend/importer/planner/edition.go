package planner

import (
	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

func editionRivals([]columns.Table, ColumnChoices, parse.Reading, parse.Reading) []columns.Rival {
	return nil
}
