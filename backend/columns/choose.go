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
	Taken   []string // and the ones that she picked then
	Columns Mapping
	Edits   []Edit
	Kind    shop.Kind
}

// SheetsLeftOut returns the sheets that a later file should leave out: the ones that she did not pick, unless
// they are named for a month, since picking March today says nothing against April. Her no to a tab in doubt always holds.
func (c Choice) SheetsLeftOut(tables []Table) []string {
	if len(c.Sheets) == 0 {
		return c.LeftOut
	}
	var names []string
	inDoubt := namesOf(judgeTabs(tables, layOut(tables, Choice{}, nil), nil), func(t *tab) bool { return t.doubt != "" })
	for _, table := range tables {
		dated := slices.ContainsFunc(strings.Fields(fold(table.Sheet.Name)), func(word string) bool {
			return monthNamed(word) != 0 || strings.ContainsFunc(word, isDigit)
		})
		if (!dated || slices.Contains(inDoubt, table.Name())) && !slices.ContainsFunc(c.Sheets, table.isNamed) {
			names = append(names, table.Name())
		}
	}
	return names
}

// SheetsTaken returns the sheets that a later file should take without asking.
func (c Choice) SheetsTaken(tables []Table) []string {
	if len(c.Sheets) == 0 {
		return c.Taken
	}
	var names []string
	for _, table := range tables {
		if slices.ContainsFunc(c.Sheets, table.isNamed) {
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
	layouts := layOut(tables, choice, remembered)
	for _, name := range choice.Sheets {
		if !slices.ContainsFunc(tables, func(t Table) bool { return t.isNamed(name) }) {
			return layouts, shop.Fail(shop.NotFound, "columns.no_such_sheet", shop.Facts{"Sheet": name, "Sheets": sheetNames(tables)})
		}
	}
	if len(choice.Sheets) == 0 && len(layouts) > 0 {
		layouts = takenLayouts(judgeTabs(tables, layouts, choice.Taken))
		if len(layouts) == 0 {
			return nil, shop.Fail(shop.UnsupportedFile, "columns.pivot", nil)
		}
	}
	return layouts, checkLayouts(tables, layouts, choice.Columns)
}

// layOut lays out the sheets that she named, or else all that are in view and that she has not turned down.
func layOut(tables []Table, choice Choice, remembered Mapping) []Layout {
	var layouts []Layout
	for i, table := range tables {
		named := slices.ContainsFunc(choice.Sheets, table.isNamed)
		unwanted := table.Sheet.Hidden || len(tables) > 1 && slices.ContainsFunc(choice.LeftOut, table.isNamed)
		if named || len(choice.Sheets) == 0 && !unwanted && len(table.Headers) > 0 {
			layout := table.layOut(choice, remembered)
			layout.Sheet = i
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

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
