package columns

import (
	"maps"
	"slices"

	"tanda/backend/shop"
)

// Map lays out a table: as the owner chose, then as its source remembers, then by weighing its columns.
func (t Table) Map(chosen, remembered Mapping) Layout {
	return t.layOut(Choice{Columns: chosen}, remembered)
}

// layOut also decides what the rows are, unless she has said so. By naming an amount she says that they are orders.
func (t Table) layOut(choice Choice, remembered Mapping) Layout {
	columns := t.profiles()
	as := func(kind shop.Kind) Layout { return t.assign(columns, kind, choice.Columns, remembered) }
	kind := choice.Kind
	if kind == "" {
		priced := choice.Columns[shop.FieldTotal] != "" ||
			slices.ContainsFunc(choice.Edits, func(e Edit) bool { return e.Field == shop.FieldTotal && t.find(e.Header) >= 0 })
		orders := as(shop.KindOrders)
		if priced || leaningToReviews(orders, columns) <= 0 || !as(shop.KindReviews).canBeReviews() {
			return t.edit(orders, choice.Edits)
		}
		kind = shop.KindReviews
	}
	return t.edit(as(kind), choice.Edits)
}

// assign gives each field its column, in rows of a known kind.
func (t Table) assign(columns []*profile, kind shop.Kind, chosen, remembered Mapping) Layout {
	layout := Layout{
		HeaderRow: t.HeaderRow, Headers: t.Headers, Columns: map[shop.Field][]int{}, Width: t.width, Reviews: kind == shop.KindReviews,
	}
	if layout.Reviews { // the source's last file may have been taken for orders
		remembered = maps.Clone(remembered)
		delete(remembered, shop.FieldTotal)
		delete(remembered, shop.FieldQuantity)
	}
	closed := map[shop.Field]bool{}
	for i, mapping := range []Mapping{chosen, remembered, exportOf(t.Headers).Columns} {
		for _, field := range shop.Fields {
			header, given := mapping[field]
			if !given || closed[field] || layout.Has(field) {
				continue
			}
			closed[field] = header == ""
			// Only the owner may give one column two meanings.
			if column := t.find(header); column >= 0 && (i == 0 || !layout.taken(column)) {
				layout.Columns[field] = []int{column}
			}
		}
	}
	closed[fieldCancelled], closed[fieldKind] = closed[shop.FieldStatus], closed[shop.FieldStatus]

	for _, g := range weigh(columns, kind) {
		open := len(layout.Columns[g.field]) == 0 || takesSeveral(g.field) && g.name >= weights().Headers.Words.least()
		if g.score > 0 && open && !closed[g.field] && !layout.taken(g.index) {
			layout.Columns[g.field] = append(layout.Columns[g.field], g.index)
		}
	}
	return layout
}

// Imitate lays out a table as an earlier file's sheet with the same headers was, or else as its first sheet.
func (t Table) Imitate(earlier []Layout) Layout {
	t = t.AsHeaded(earlier[0].Headers)
	same := slices.IndexFunc(earlier, func(l Layout) bool { return slices.Equal(l.Headers, t.Headers) })
	model, mapping := earlier[max(same, 0)], Mapping{}
	for _, field := range shop.Fields {
		if header := model.header(field); header != "" || !model.Uses(field) {
			mapping[field] = header
		}
	}
	layout := t.assign(t.profiles(), model.Kind(), nil, mapping)
	layout.PerUnit, layout.RowRules = model.PerUnit, model.RowRules
	if same >= 0 {
		layout.Columns = model.Columns
	}
	return layout
}
