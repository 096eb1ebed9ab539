package planner

import (
	"cmp"
	"reflect"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
)

// TablesAsBefore returns the tables with their headers where an outdated reading had them, or nil if it knew none of them.
func TablesAsBefore(tables []columns.Table, last parse.Reading) ([]columns.Table, error) {
	before := slices.Clone(tables)
	for i, table := range tables {
		table = table.AsHeaded(last.Layouts[0].Headers)
		before[i] = table
		tried := []int{table.HeaderRow}
		for _, old := range last.Layouts {
			like := layoutLike(last, before[i].Headers)
			if like != nil && slices.Equal(like.Headers, before[i].Headers) || slices.Contains(tried, old.HeaderRow) {
				continue
			}
			tried = append(tried, old.HeaderRow)
			other, err := columns.Peek(table.Sheet, cmp.Or(old.HeaderRow, columns.NoHeader), nil)
			if err != nil {
				return nil, err
			}
			closer := columns.Resemblance(old.Headers, other.Headers) > max(sameTable, columns.Resemblance(old.Headers, before[i].Headers))
			if closer && (old.HeaderRow > 0 || len(old.Headers) == len(other.Headers)) { // letters tell only a table's width
				before[i] = other
			}
		}
	}
	if !slices.ContainsFunc(before, func(t columns.Table) bool { return layoutLike(last, t.Headers) != nil }) {
		return nil, nil
	}
	return before, nil
}

// HasHeadersOf reports whether some table has the very headers of one of the reading's sheets.
func HasHeadersOf(tables []columns.Table, r parse.Reading) bool {
	return slices.ContainsFunc(tables, func(t columns.Table) bool {
		return slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return slices.Equal(l.Headers, t.Headers) })
	})
}

// sameTable is the share of headers above which two tables are taken for one.
const sameTable = 0.5

// sheetsAsBefore returns the tabs that an outdated reading took, and of the tabs that it never met those guessed now.
func sheetsAsBefore(tables []columns.Table, guessed, last parse.Reading) []string {
	var names []string
	for i, table := range tables {
		familiar := layoutLike(last, table.Headers) != nil
		taken := guessed.UsesSheet(i) || familiar && !table.Sheet.Hidden && len(table.Sample) > 0
		leftOut := slices.Contains(last.LeftOut, table.Name()) || len(tables) > 1 && slices.Contains(last.Chosen.SheetsLeftOut, table.Name())
		if taken && (!leftOut || familiar && guessed.UsesSheet(i)) {
			names = append(names, table.Name())
		}
	}
	return names
}

// layoutLike returns the sheet of a reading whose headers are most like these, or nil if none is like them.
func layoutLike(r parse.Reading, headers []string) (like *columns.Layout) {
	most := sameTable
	for i, layout := range r.Layouts {
		if resemblance := columns.Resemblance(layout.Headers, headers); resemblance > most {
			like, most = &r.Layouts[i], resemblance
		}
	}
	return like
}

// ReadAlike reports whether two readings take the same rows and columns, and make the same of the first rows.
func ReadAlike(tables []columns.Table, a, b parse.Reading) bool {
	return slices.EqualFunc(a.Layouts, b.Layouts, func(x, y columns.Layout) bool {
		if x.Sheet != y.Sheet || x.HeaderRow != y.HeaderRow || !reflect.DeepEqual(x.Mapping(), y.Mapping()) {
			return false
		}
		one, other := columns.NewReader(x, b.Conventions, new(columns.Evidence)), columns.NewReader(y, b.Conventions, new(columns.Evidence))
		for _, row := range tables[x.Sheet].Sample {
			if !reflect.DeepEqual(one.Read(row), other.Read(row)) {
				return false
			}
		}
		return true
	})
}
