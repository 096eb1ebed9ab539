package planner

import (
	"cmp"
	"slices"
	"time"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// identifying are the fields that can tell one purchase from another. The rest can be corrected without an id.
var identifying = []shop.Field{
	shop.FieldDate, shop.FieldChannel, shop.FieldProduct, shop.FieldQuantity, shop.FieldTotal, shop.FieldPhone, shop.FieldComment,
}

// ColumnChoices is what the owner has said of this file's sheets and columns.
type ColumnChoices struct {
	Sheets            []string
	Columns           columns.Mapping
	Edits             []columns.Edit
	Amounts           shop.AmountKind
	Kind              shop.Kind
	Filters           []columns.RowFilter
	Year              int
	FillDates, Reread *bool

	SavedAt time.Time // of the file, which is no choice; relative dates count from it
	File    string    // its name, which may say that it lists expenses
}

// ChooseColumns starts a reading with its sheets and columns: by the owner's choices, or else the source's
// last reading, or else the headers. If a column is missing it fails, and still returns the layouts that it found.
func ChooseColumns(tables []columns.Table, chosen ColumnChoices, last parse.Reading) (parse.Reading, error) {
	choice := columns.Choice{
		Sheets: chosen.Sheets, LeftOut: last.Chosen.SheetsLeftOut, Columns: chosen.Columns, Edits: mergeEdits(last.Chosen.Edits, chosen),
		Kind: cmp.Or(chosen.Kind, last.Chosen.Kind), Taken: last.Chosen.SheetsTaken,
	}
	layouts, err := columns.Choose(tables, choice, last.Mapping())
	r := parse.Reading{Layouts: layouts, Edition: Edition}
	if err != nil {
		return r, err
	}
	if err := checkFilters(tables, layouts, chosen.Filters); err != nil {
		return r, err
	}
	_, totalChosen := chosen.Columns[shop.FieldTotal]
	r.Chosen = parse.Choices{
		SheetsLeftOut: choice.SheetsLeftOut(tables),
		SheetsTaken:   choice.SheetsTaken(tables),
		FieldsLeftOut: fieldsLeftOut(layouts, chosen.Columns, last.Chosen.FieldsLeftOut),
		Edits:         choice.Edits,
		Total:         totalChosen || last.Chosen.Total,
		Amounts:       cmp.Or(chosen.Amounts, last.Chosen.Amounts),
		Kind:          choice.Kind,
	}
	// Whether amounts are prices of one unit must be known before any is read.
	for i, layout := range layouts {
		r.Layouts[i].PerUnit = r.Chosen.Amounts == shop.AmountPerUnit ||
			r.Chosen.Amounts == "" && tables[layout.Sheet].PricesUnits(layout, last.Amounts)
		r.Layouts[i].RowRules = chooseRowRules(tables[layout.Sheet], r.Layouts[i], chosen, last)
		r.Layouts[i].Dating, err = chooseDating(tables[layout.Sheet], r.Layouts[i], r.Layouts[:i], chosen, last)
		if err != nil {
			return r, err
		}
	}
	for i, table := range tables {
		if len(table.Sample) > 0 && !r.UsesSheet(i) {
			r.LeftOut = append(r.LeftOut, table.Name())
		}
	}
	r.Identity = identityOf(r, last)
	return r, nil
}

// identityOf returns the identifying fields that this file and all the source's earlier ones have.
func identityOf(r, last parse.Reading) []shop.Field {
	fields := r.Fields()
	return slices.DeleteFunc(slices.Clone(identifying), func(field shop.Field) bool {
		return !slices.Contains(fields, field) || last.Identity != nil && !slices.Contains(last.Identity, field)
	})
}

// mergeEdits returns the earlier edits, but for those whose column or field she now names, and then her new ones.
func mergeEdits(earlier []columns.Edit, chosen ColumnChoices) []columns.Edit {
	edits := slices.Clone(earlier)
	for field, header := range chosen.Columns {
		edits = slices.DeleteFunc(edits, func(e columns.Edit) bool { return e.Field == field || columns.SameHeader(e.Header, header) })
	}
	for _, edit := range chosen.Edits {
		edits = append(edits, columns.Edit{Header: privacy.Redact(edit.Header), Field: edit.Field, Sheet: privacy.Redact(edit.Sheet)})
	}
	return columns.LatestEdits(edits)
}

// fieldsLeftOut returns the fields that have no column because she said so, now or for an earlier file.
func fieldsLeftOut(layouts []columns.Layout, chosen columns.Mapping, earlier []shop.Field) []shop.Field {
	var leftOut []shop.Field
	for _, field := range shop.Fields {
		if slices.ContainsFunc(layouts, func(l columns.Layout) bool { return l.Uses(field) }) {
			continue
		}
		header, given := chosen[field]
		released := slices.ContainsFunc(layouts, func(l columns.Layout) bool { return l.Released(field) })
		if released || given && header == "" || !given && slices.Contains(earlier, field) {
			leftOut = append(leftOut, field)
		}
	}
	return leftOut
}
