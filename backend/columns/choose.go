package columns

import (
	"slices"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// Choice is the sheets and columns that the owner chose.
type Choice struct {
	Sheets  []string // if none, all that hold orders
	LeftOut []string // of those, the ones that she turned down in an earlier file
	Columns Mapping
	Edits   []Edit
	Kind    shop.Kind
}

// SheetsLeftOut returns the sheets that a later file should leave out: the ones that she did not pick, unless
// they are named for a month, since picking March today says nothing against April.
func (c Choice) SheetsLeftOut(tables []Table) []string {
	if len(c.Sheets) == 0 {
		return c.LeftOut
	}
	var names []string
	for _, table := range tables {
		dated := slices.ContainsFunc(strings.Fields(fold(table.Sheet.Name)), func(word string) bool {
			return monthNamed(word) != 0 || strings.ContainsFunc(word, isDigit)
		})
		if !dated && !slices.ContainsFunc(c.Sheets, table.isNamed) {
			names = append(names, table.Name())
		}
	}
	return names
}

// Choose lays out the tables that hold orders. With an error it still returns its best attempt, for her to correct.
func Choose(tables []Table, choice Choice, remembered Mapping) ([]Layout, error) {
	for _, edit := range choice.Edits {
		if edit.Field != "" && !slices.Contains(shop.Fields, edit.Field) {
			return nil, shop.Fail(shop.Usage, "columns.no_such_field", shop.Facts{"Header": privacy.Redact(edit.Header)})
		}
	}
	var layouts []Layout
	for i, table := range tables {
		named := slices.ContainsFunc(choice.Sheets, table.isNamed)
		unwanted := table.Sheet.Hidden || len(tables) > 1 && slices.ContainsFunc(choice.LeftOut, table.isNamed)
		if named || len(choice.Sheets) == 0 && !unwanted && len(table.Headers) > 0 {
			layout := table.edit(table.Map(choice.Columns, remembered), choice.Edits)
			layout.Sheet = i
			layouts = append(layouts, layout)
		}
	}
	for _, name := range choice.Sheets {
		if !slices.ContainsFunc(tables, func(t Table) bool { return t.isNamed(name) }) {
			return layouts, shop.Fail(shop.NotFound, "columns.no_such_sheet", shop.Facts{"Sheet": name, "Sheets": sheetNames(tables)})
		}
	}
	if len(choice.Sheets) == 0 && len(layouts) > 0 {
		plain := slices.DeleteFunc(slices.Clone(layouts), func(l Layout) bool { return tables[l.Sheet].isPivot(l) })
		if len(plain) == 0 {
			return nil, shop.Fail(shop.UnsupportedFile, "columns.pivot", nil)
		}
		layouts = keepOrderSheets(tables, plain)
	}
	return layouts, checkLayouts(tables, layouts, choice.Columns)
}

// keepOrderSheets keeps the sheet with the most fields and those like it, which leaves out summaries and price lists.
func keepOrderSheets(tables []Table, layouts []Layout) []Layout {
	isSummary := func(l Layout) bool { return headerWords().OtherTabs.within(fold(tables[l.Sheet].Sheet.Name)) }
	weight := func(l Layout) int {
		switch {
		case !l.useful() || len(tables[l.Sheet].Sample) == 0:
			return 0
		case isSummary(l):
			return 1
		}
		weight := 1 + len(l.Columns)
		for _, field := range keyFields {
			if l.Has(field) {
				weight += 2
			}
		}
		return weight
	}
	fullest := slices.MaxFunc(layouts, func(a, b Layout) int { return weight(a) - weight(b) })
	for i, l := range layouts {
		if sameWidth := len(l.Headers) == len(fullest.Headers); sameWidth && (l.HeaderRow == 0 || Resemblance(l.Headers, fullest.Headers) > 0.6) {
			layouts[i] = tables[l.Sheet].fillFrom(l, fullest)
		}
	}
	return slices.DeleteFunc(layouts, func(l Layout) bool {
		lacks := slices.ContainsFunc(keyFields, func(field shop.Field) bool { return fullest.Has(field) && !l.Has(field) })
		return l.Sheet != fullest.Sheet && (lacks || weight(l) < 2 || weight(l)*2 <= weight(fullest))
	})
}

// fillFrom completes the layout of a tab whose header is reworded or missing, using a tab of the same shape.
func (t Table) fillFrom(layout, model Layout) Layout {
	for _, field := range shop.Fields {
		if column := model.Column(field); column >= 0 && !layout.Has(field) && !layout.taken(column) && fits(field, t.Values(column)) {
			layout.Columns[field] = []int{column}
		}
	}
	return layout
}

// keyFields are the fields that tell tabs of orders from the rest: any other tab lacks one of them.
var keyFields = []shop.Field{shop.FieldDate, shop.FieldProduct, shop.FieldTotal}

// checkLayouts checks that the layouts are enough for an import, and have every column that she named.
func checkLayouts(tables []Table, layouts []Layout, chosen Mapping) error {
	if len(layouts) == 0 {
		return shop.Fail(shop.UnsupportedFile, "columns.no_rows", nil)
	}
	for _, field := range shop.Fields {
		header := chosen[field]
		if header != "" && !slices.ContainsFunc(layouts, func(l Layout) bool { return tables[l.Sheet].find(header) >= 0 }) {
			return shop.Fail(shop.ColumnsNeeded, "columns.no_such_header", shop.Facts{
				"Field": field, "Header": header, "Headers": strings.Join(layouts[0].Headers, ", "),
			})
		}
	}
	for _, layout := range layouts {
		if !layout.useful() {
			return shop.Fail(shop.ColumnsNeeded, "columns.none_known", shop.Facts{"Headers": strings.Join(layout.Headers, ", ")})
		}
	}
	return nil
}

// isPivot recognises a pivot table, or a grid of months made by hand: sums with no orders behind them.
func (t Table) isPivot(layout Layout) bool {
	months := 0
	for _, header := range t.Headers {
		if headerWords().Pivot.has(fold(header)) {
			return true
		}
		if first, _, _ := strings.Cut(fold(header), " "); monthNamed(first) != 0 {
			months++
		}
	}
	hasOrders := layout.Has(shop.FieldID) || layout.Has(shop.FieldDate) && layout.Has(shop.FieldProduct)
	return (t.Sheet.Pivot || months >= 3) && !hasOrders
}

// Name is the sheet's name as it may be stored and shown.
func (t Table) Name() string { return privacy.Redact(t.Sheet.Name) }

func (t Table) isNamed(name string) bool {
	return name == t.Name() || SameHeader(name, t.Sheet.Name)
}

func sheetNames(tables []Table) string {
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = table.Name()
	}
	return strings.Join(names, ", ")
}
