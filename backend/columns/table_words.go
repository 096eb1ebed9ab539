package columns

import (
	_ "embed"
	"sync"
)

var (
	//go:embed tables.toml
	tablesFile string

	tableWords = sync.OnceValue(func() *tableVocabulary { return decode[tableVocabulary](tablesFile) })
)

type tableVocabulary struct {
	SalesTabs  phrases `toml:"sales_tabs"`
	UndoneTabs phrases `toml:"undone_tabs"`
	SideTabs   phrases `toml:"side_tabs"`
	Sums       phrases
	Weekdays   phrases
	Header     struct {
		Chosen, Name, Word, Explanation int
		OverFigure                      int `toml:"over_figure"`
	}
}
