package columns

import (
	"slices"
	"strings"

	"tanda/backend/shop"
)

// SheetRivals returns a rival for each group of tabs that were taken, or left out, on the same unsure grounds.
func SheetRivals(tables []Table, choice Choice, remembered Mapping) []Rival {
	if len(tables) < 2 || len(choice.Sheets) > 0 {
		return nil
	}
	tabs := judgeTabs(tables, layOut(tables, choice, remembered), choice.Taken)
	var rivals []Rival
	for i, first := range tabs {
		inGroup := func(t *tab) bool { return t.doubt == first.doubt && t.taken == first.taken }
		if first.doubt == "" || slices.ContainsFunc(tabs[:i], inGroup) {
			continue
		}
		group := namesOf(tabs, inGroup)
		rival := Rival{
			About: shop.AboutSheets, Message: first.doubt, ChosenLabel: "rival_tables.leave_out", Label: "rival_tables.take",
			Facts:  shop.Facts{"Sheets": strings.Join(group, ", "), "Count": len(group)},
			Chosen: Change{Sheets: namesOf(tabs, func(t *tab) bool { return t.taken })},
			Change: Change{Sheets: namesOf(tabs, func(t *tab) bool { return t.taken != inGroup(t) })},
		}
		if first.taken {
			rival.ChosenLabel, rival.Label = rival.Label, rival.ChosenLabel
		}
		if len(rival.Change.Sheets) > 0 {
			rivals = append(rivals, rival)
		}
	}
	return rivals
}

func namesOf(tabs []*tab, wanted func(*tab) bool) []string {
	var names []string
	for _, t := range tabs {
		if wanted(t) {
			names = append(names, t.Name())
		}
	}
	return names
}

// HeaderRival returns the reading from another table's header in the same sheet. One that repeats the header above it is no rival,
// since its rows are read anyway.
func (t Table) HeaderRival() (Rival, bool) {
	for _, row := range t.otherHeaders {
		repeats := row.Number > t.HeaderRow && Resemblance(nameColumns(row, nil), t.Headers) > alike
		if t.HeaderRow == 0 || repeats || row.Number < t.HeaderRow && t.rowsAboveAfter(row.Number) < fewestRepeated {
			continue
		}
		return Rival{
			About: shop.AboutHeader, Message: "rival_tables.header", ChosenLabel: "rival_tables.header_chosen", Label: "rival_tables.header_other",
			Facts:  shop.Facts{"Row": t.HeaderRow, "OtherRow": row.Number},
			Chosen: Change{HeaderRow: t.HeaderRow}, Change: Change{HeaderRow: row.Number},
		}, true
	}
	return Rival{}, false
}

// rowsAboveAfter counts the rows between one above the header and the header.
func (t Table) rowsAboveAfter(number int) int {
	count := 0
	for _, row := range t.Above {
		if row.Number > number {
			count++
		}
	}
	return count
}

// BesideRival returns the reading of a second table to the right of the first, known by its repeating the headers
// of the amount and of the date or product.
func (t Table) BesideRival(layout Layout) (Rival, bool) {
	left, right := Mapping{}, Mapping{}
	for field, header := range layout.Mapping() {
		left[field], right[field] = header, ""
		if twin := t.find(header + " [2]"); len(t.Values(twin)) > 0 {
			right[field] = t.Headers[twin]
		}
	}
	if right[shop.FieldTotal] == "" || right[shop.FieldDate]+right[shop.FieldProduct] == "" {
		return Rival{}, false
	}
	return Rival{
		About: shop.AboutHeader, Message: "rival_tables.beside", ChosenLabel: "rival_tables.left", Label: "rival_tables.right",
		Facts:  shop.Facts{"Header": left[shop.FieldTotal]},
		Chosen: Change{Columns: left}, Change: Change{Columns: right},
	}, true
}
