package planner

import (
	"cmp"
	"maps"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// Edition numbers the rules that choose a reading. Raise it when they would read a stored source's files otherwise.
const Edition = 1

// IsOutdated reports whether earlier rules chose the reading.
func IsOutdated(r parse.Reading) bool { return len(r.Layouts) > 0 && r.Edition < Edition }

// KeepReading reads a file as an outdated reading did, with the changes that the owner now makes and no new guess.
func KeepReading(tables []columns.Table, chosen ColumnChoices, last parse.Reading) (parse.Reading, error) {
	asBefore := chosen
	asBefore.Kind, asBefore.FillDates = cmp.Or(chosen.Kind, last.Kind()), cmp.Or(chosen.FillDates, new(false))
	if len(chosen.Sheets) == 0 {
		guessed, _ := ChooseColumns(tables, asBefore, last) // a fault that matters comes up again below
		asBefore.Sheets = sheetsAsBefore(tables, guessed, last)
	}
	r, err := ChooseColumns(tables, asBefore, last)
	r.Edition, r.Chosen.Kind = last.Edition, cmp.Or(chosen.Kind, last.Chosen.Kind)
	if len(chosen.Sheets) == 0 {
		r.Chosen.SheetsLeftOut, r.Chosen.SheetsTaken = last.Chosen.SheetsLeftOut, last.Chosen.SheetsTaken
	}
	for i := range r.Layouts {
		layout := &r.Layouts[i]
		old := layoutLike(last, layout.Headers)
		layout.RowRules = columns.RowRules{Filters: layout.RowRules.Filters}
		if chosen.FillDates == nil && chosen.Year == 0 {
			layout.Dating = cmp.Or(old, &last.Layouts[0]).Dating
		}
		if old != nil && slices.Equal(old.Headers, layout.Headers) && len(chosen.Columns)+len(chosen.Edits) == 0 {
			layout.Columns = old.Columns
			layout.PerUnit = old.PerUnit && chosen.Amounts == "" || chosen.Amounts == shop.AmountPerUnit
		}
	}
	r.Identity = identityOf(r, last)
	return r, err
}

// OwnersPart returns a reading without what its rules guessed, for the present rules to start from.
// The columns of names and phones stay, since she may have named them and they keep her customers out of the comments.
func OwnersPart(last parse.Reading) parse.Reading {
	hers := parse.Reading{Conventions: last.Conventions, Encoding: last.Encoding, Chosen: last.Chosen, Period: last.Period, Edition: Edition}
	for _, old := range last.Layouts {
		layout := columns.Layout{Sheet: old.Sheet, Headers: old.Headers, Columns: maps.Clone(old.Columns)}
		layout.RowRules.Filters = old.RowRules.Filters
		maps.DeleteFunc(layout.Columns, func(field shop.Field, _ []int) bool {
			named := slices.Contains(last.Chosen.Fields, field) || field == shop.FieldTotal && last.Chosen.Total
			return !named && field != shop.FieldName && field != shop.FieldPhone
		})
		hers.Layouts = append(hers.Layouts, layout)
	}
	return hers
}

// editionRivals offers the present rules to a source that keeps an outdated reading.
func editionRivals(chosen ColumnChoices) []columns.Rival {
	if chosen.Reread != nil {
		return nil
	}
	return []columns.Rival{{
		About: shop.AboutSource, Message: "edition.offer",
		ChosenLabel: "edition.keep", Chosen: columns.Change{Reread: new(false)},
		Label: "edition.take", Change: columns.Change{Reread: new(true)},
	}}
}
