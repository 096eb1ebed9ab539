package columns

import (
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// ColumnRivals returns the columns that came close to those of the layout, for the fields that are still open.
func (t Table) ColumnRivals(layout Layout, open []shop.Field) []Rival {
	guesses := weigh(t.profiles(), layout.Kind())
	var rivals []Rival
	for _, field := range open {
		margin, contested := weights().Close[field]
		if !contested || exportOf(t.Headers).Columns[field] != "" || field == shop.FieldQuantity && layout.pricing() == ofTheRow {
			continue
		}
		if other, found := runnerUp(guesses, layout, field, margin); found {
			rivals = append(rivals, t.columnRival(layout, field, other))
		}
	}
	return rivals
}

// FormerAmountRivals returns the amount of the source's last file, if the weighing now prefers a column that it
// passed over then. Two months would otherwise count different things.
func (t Table) FormerAmountRivals(layout, last Layout) []Rival {
	former := t.find(last.header(shop.FieldTotal))
	if former < 0 || layout.taken(former) || !slices.Contains(last.Headers, layout.header(shop.FieldTotal)) {
		return nil
	}
	return []Rival{t.columnRival(layout, shop.FieldTotal, former)}
}

// runnerUp returns the column that came within the margin of the field's own. That is -1 if leaving the field out did.
func runnerUp(guesses []guess, layout Layout, field shop.Field, margin int) (column int, found bool) {
	chosen := guess{profile: &profile{index: -1}}
	if layout.Has(field) {
		i := slices.IndexFunc(guesses, func(g guess) bool { return g.field == field && g.index == layout.Column(field) })
		if i < 0 { // no guess would have made this choice, so it was hers
			return 0, false
		}
		chosen = guesses[i]
	}
	for _, g := range guesses {
		if g.field == field && g.score > chosen.score-margin && !layout.taken(g.index) && g.contests(chosen.profile) {
			return g.index, true
		}
	}
	return -1, layout.Has(field) && layout.HeaderRow > 0 && chosen.name == 0 && chosen.score < margin
}

// contests reports whether the column says something else than the other, in a way that arithmetic does not explain.
func (p *profile) contests(other *profile) bool {
	same := slices.EqualFunc(p.values, other.values, func(a, b sheet.Cell) bool { return a.String() == b.String() })
	return len(p.values) > 0 && !same && !slices.Contains(p.related, other.index)
}

// columnRival asks whether a field is in another column than the layout's. Either of the two may be none.
func (t Table) columnRival(layout Layout, field shop.Field, other int) Rival {
	header, otherHeader := layout.header(field), ""
	if other >= 0 {
		otherHeader = t.Headers[other]
	}
	rival := Rival{
		About: shop.Subject(field), Message: "rival_columns.which_" + string(field),
		Facts:       shop.Facts{"Header": header, "Other": otherHeader},
		ChosenLabel: "rival_columns.this", Chosen: Change{Columns: Mapping{field: header}},
		Label: "rival_columns.that", Change: Change{Columns: Mapping{field: otherHeader}},
	}
	column := other
	switch {
	case header == "":
		rival.Message, rival.ChosenLabel = "rival_columns.whether_"+string(field), "rival_columns.unused"
		rival.Facts["Header"], rival.Label = otherHeader, "rival_columns.used"
	case otherHeader == "":
		rival.Message, rival.ChosenLabel = "rival_columns.whether_"+string(field), "rival_columns.used"
		column, rival.Label = layout.Column(field), "rival_columns.unused"
	}
	rival.Facts["Example"] = t.exampleOf(column)
	return rival
}

func (t Table) exampleOf(column int) string {
	const longest = 60
	values := t.Values(column)
	if len(values) == 0 {
		return ""
	}
	example := []rune(privacy.Redact(textOf(values[0])))
	if len(example) > longest {
		return string(example[:longest]) + "…"
	}
	return string(example)
}

// KindRivals returns the other kind of rows, if the table leans only a little to one.
func (t Table) KindRivals(layout Layout) []Rival {
	columns := t.profiles()
	orders, reviews := t.assign(columns, shop.KindOrders, nil, nil), t.assign(columns, shop.KindReviews, nil, nil)
	if leaning := leaningToReviews(orders, columns); max(leaning, -leaning) >= weights().Reviews.Close || !reviews.canBeReviews() {
		return nil
	}
	rival := Rival{
		About: shop.AboutRows, Message: "rival_columns.kind", Facts: shop.Facts{"Header": orders.header(shop.FieldTotal)},
		ChosenLabel: "rival_columns.orders", Chosen: Change{Kind: shop.KindOrders},
		Label: "rival_columns.reviews", Change: Change{Kind: shop.KindReviews},
	}
	return []Rival{rival.SwappedIf(layout.Reviews)}
}

// SwappedIf makes the rival's reading the chosen one.
func (r Rival) SwappedIf(swap bool) Rival {
	if swap {
		r.ChosenLabel, r.Chosen, r.Label, r.Change = r.Label, r.Change, r.ChosenLabel, r.Chosen
	}
	return r
}
