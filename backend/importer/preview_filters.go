package importer

import (
	"slices"

	"tanda/backend/columns"
)

// FilterChoice is a column of few values, by which she can keep or leave out rows.
type FilterChoice struct {
	Header string        `json:"header"`
	Values []FilterValue `json:"values"` // the commonest first
}

// FilterValue is one value of such a column.
type FilterValue struct {
	Value string `json:"value"` // redacted; empty for an empty cell
	Kept  bool   `json:"kept"`
}

// filterChoices lists the values of each sheet, and all that she has left out, so that she can take them back.
func (p prepared) filterChoices() []FilterChoice {
	choices := []FilterChoice{}
	for _, layout := range p.stream.Reading.Layouts {
		categories := p.stream.WithoutErased(p.tables[layout.Sheet].WithLaterKinds(), layout).Categories(layout)
		for _, filter := range layout.RowRules.Filters {
			if len(filter.LeftOut) > 0 {
				categories = append(categories, columns.Category{Header: filter.Header, Values: filter.LeftOut})
			}
		}
		for _, category := range categories {
			at := slices.IndexFunc(choices, func(c FilterChoice) bool { return columns.SameHeader(c.Header, category.Header) })
			if at < 0 {
				at, choices = len(choices), append(choices, FilterChoice{Header: category.Header})
			}
			choices[at].add(category.Values, layout.RowRules)
		}
	}
	return choices
}

func (c *FilterChoice) add(values []string, rules columns.RowRules) {
	for _, value := range values {
		if !slices.ContainsFunc(c.Values, func(v FilterValue) bool { return columns.SameHeader(v.Value, value) }) {
			c.Values = append(c.Values, FilterValue{Value: value, Kept: !rules.LeavesOut(c.Header, value)})
		}
	}
}
