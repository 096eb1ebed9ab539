package planner

import (
	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

func chooseDating(_ columns.Table, _ columns.Layout, chosen ColumnChoices, _ parse.Reading) (columns.Dating, error) {
	return columns.Dating{Year: chosen.Year}, nil
}

func datingRivals([]columns.Table, ColumnChoices, parse.Reading, parse.Reading) []columns.Rival {
	return nil
}
