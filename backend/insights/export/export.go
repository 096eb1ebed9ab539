// Package export writes the owner's data in the forms that she hands over: lines, a workbook, a report and a digest.
package export

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// Format is a kind of file that holds lines, by its extension.
type Format string

// JSONLines is for programs, and the same in every language. The others are for her, in hers.
const (
	JSONLines Format = "jsonl"
	CSV       Format = "csv"
	Workbook  Format = "xlsx"
)

// Selection is the part of a data folder that a filter matches.
type Selection struct {
	DB       *store.DB
	Insights *insights.Engine
	Filter   insights.Filter
	Language words.Language
}

// Write writes the selected lines in the order in which they were first stored, and returns how many there were.
func (s Selection) Write(ctx context.Context, w io.Writer, format Format) (int, error) {
	names, err := s.names(ctx)
	if err != nil {
		return 0, err
	}
	if topic := cmp.Or(s.Filter.Topic, s.Filter.MainTopic); topic != "" && names.topics[topic] == "" {
		return 0, shop.Fail(shop.Usage, "export.unknown_topic", shop.Facts{"Topic": topic, "Known": listKeys(names.topics)})
	}
	if problem := s.Filter.Problem; problem != "" && names.problems[problem] == "" {
		return 0, shop.Fail(shop.Usage, "export.unknown_problem", shop.Facts{"Problem": problem, "Known": listKeys(names.problems)})
	}
	switch format {
	case JSONLines:
		return s.writeJSONLines(ctx, w)
	case CSV:
		return s.writeCSV(ctx, w, names)
	case Workbook:
		return s.writeWorkbook(ctx, w, names, excelize.TotalRows)
	}
	return 0, shop.Fail(shop.Usage, "export.unknown_format", shop.Facts{"Format": format})
}

func listKeys(names map[string]string) string {
	return strings.Join(slices.Sorted(maps.Keys(names)), ", ")
}
