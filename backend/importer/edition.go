package importer

import (
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
)

// chooseReading starts a reading with its sheets and columns.
func (top *fileTop) chooseReading(choices planner.ColumnChoices, _ Options, _ planner.Sources) (parse.Reading, error) {
	return planner.ChooseColumns(top.tables, choices, top.likelySource.LastReading)
}
