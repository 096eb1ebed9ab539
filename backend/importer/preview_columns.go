package importer

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// SheetChoice is a tab of the file, and whether its rows are taken.
type SheetChoice struct {
	Name      string         `json:"name"`
	Taken     bool           `json:"taken"`
	HeaderRow int            `json:"header_row"`
	Columns   []ColumnChoice `json:"columns"` // its own, if it is taken
}

// ColumnChoice is a column of the file, and what it was taken for.
type ColumnChoice struct {
	Header   string     `json:"header"`          // unique within the sheet
	Sheet    string     `json:"sheet,omitempty"` // the first that has it, unless that is the first taken
	Field    shop.Field `json:"field,omitempty"`
	Examples []string   `json:"examples"` // redacted
}

// preview shows how the file was read, as far as that was decided.
func (p prepared) preview() Preview {
	r := p.stream.Reading
	preview := Preview{
		File: p.snapshot.Origin().Name, Encoding: r.Encoding, DateOrder: r.DateOrder, DecimalMark: r.DecimalMark,
		Rows: r.Rows, Amounts: r.Amounts, Source: p.source.Name, KnownSource: p.source.ID != 0, Examples: []shop.RowReport{},
		HeaderRow: r.Layouts[0].HeaderRow, Columns: p.columnChoices(), Reread: p.reread, Kind: r.Kind(), Filters: p.filterChoices(),
	}
	preview.FillDates = slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Dating.Fill })
	preview.Sheets = p.sheetChoices()
	return preview
}

func (p prepared) sheetChoices() []SheetChoice {
	choices := make([]SheetChoice, len(p.tables))
	for i, table := range p.tables {
		choices[i] = SheetChoice{Name: table.Name(), HeaderRow: table.HeaderRow, Columns: []ColumnChoice{}}
	}
	for _, layout := range p.stream.Reading.Layouts {
		choice, table := &choices[layout.Sheet], p.stream.WithoutErased(p.tables[layout.Sheet], layout)
		choice.Taken, choice.HeaderRow = true, layout.HeaderRow
		for column, header := range layout.Headers {
			choice.Columns = append(choice.Columns, ColumnChoice{Header: header, Field: layout.FieldOf(column), Examples: examplesOf(table, layout, column)})
		}
	}
	return choices
}

func (p prepared) columnChoices() []ColumnChoice {
	var choices []ColumnChoice
	for i, layout := range p.stream.Reading.Layouts {
		table, earlier := p.stream.WithoutErased(p.tables[layout.Sheet], layout), choices
		if i > 0 && slices.Equal(layout.Headers, p.stream.Reading.Layouts[i-1].Headers) {
			continue // the usual case, spared comparing every pair of headers
		}
		for column, header := range layout.Headers {
			if slices.ContainsFunc(earlier, func(c ColumnChoice) bool { return columns.SameHeader(c.Header, header) }) {
				continue
			}
			choice := ColumnChoice{Header: header, Field: layout.FieldOf(column), Examples: examplesOf(table, layout, column)}
			if i > 0 {
				choice.Sheet = table.Name()
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

func examplesOf(table columns.Table, layout columns.Layout, column int) []string {
	examples := []string{}
	for _, cell := range table.Values(column) {
		if example := parse.Excerpt(layout.Show(column, cell)); !slices.Contains(examples, example) {
			examples = append(examples, example)
		}
		if len(examples) == examplesPerColumn {
			break
		}
	}
	return examples
}
