package planner

import (
	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

func chooseRowRules(_ columns.Table, _ columns.Layout, chosen ColumnChoices, _ parse.Reading) columns.RowRules {
	return columns.RowRules{Filters: chosen.Filters}
}

func rowRivals([]columns.Table, ColumnChoices, parse.Reading, parse.Reading) []columns.Rival {
	return nil
}
