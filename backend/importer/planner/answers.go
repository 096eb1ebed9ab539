package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// WithAnswers returns the reading with what she has settled, now or for the source's earlier files:
// the doubts that she accepted, and the fields whose column she named, while it is still that column.
func WithAnswers(r parse.Reading, chosen ColumnChoices, accepted []string, last parse.Reading) parse.Reading {
	now, earlier := r.Mapping(), last.Mapping()
	r.Chosen.Fields = slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		_, named := chosen.Columns[field]
		kept := slices.Contains(last.Chosen.Fields, field) && columns.SameHeader(now[field], earlier[field])
		return !named && !kept
	})
	r.Chosen.Answered = slices.Compact(slices.Sorted(slices.Values(slices.Concat(last.Chosen.Answered, accepted))))
	return r
}
