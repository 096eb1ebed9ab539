package columns

import (
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Named is a row that came alone, with a name for each cell, as a webhook's object does.
type Named struct {
	table  Table
	layout Layout
	whole  Table // with the cells that give no field too
}

// NewNamed lays out a row. One value is too little to guess a column by, so only a name that is known gives a field.
func NewNamed(names []string, cells []sheet.Cell) Named {
	t := Table{HeaderRow: 1, Sample: []sheet.Row{{Number: 2}}}
	var scores []map[shop.Field]int
	for i, name := range names {
		if score := foldedHeaderOf(name).scores(); len(score) > 0 {
			t.Headers, t.Sample[0].Cells, scores = append(t.Headers, name), append(t.Sample[0].Cells, cells[i]), append(scores, score)
		}
	}
	layout := t.layOut(Choice{Kind: shop.KindOrders}, nil)
	for field, columns := range layout.Columns {
		layout.Columns[field] = slices.DeleteFunc(columns, func(column int) bool { return scores[column][field] == 0 })
	}
	// Nor does one odd value overrule a plain name: "ok" is a comment, and "Lupe22" must be redacted from it.
	for _, field := range []shop.Field{shop.FieldComment, shop.FieldProduct, shop.FieldID, shop.FieldName} {
		for column, score := range scores {
			plain := score[field] >= weights().Headers.Names.least() && !layout.Has(field)
			if !layout.taken(column) && (plain || field == shop.FieldName && score[field] > 0) {
				layout.Columns[field] = append(layout.Columns[field], column)
			}
		}
	}
	// A bot's "numero" is the customer's. As an id it would make each of their orders a correction of the last.
	if id := layout.Column(shop.FieldID); id >= 0 && headerWords().Counters.has(foldHeader(t.Headers[id])) && privacy.IsPhone(t.Sample[0].Cells[id].String()) {
		delete(layout.Columns, shop.FieldID)
		layout.Columns[shop.FieldPhone] = append(layout.Columns[shop.FieldPhone], id)
	}
	layout.PerUnit = t.PricesUnits(layout, "")
	layout.RowRules = RowRules{Expenses: t.ExpenseRules(layout, RowRules{}), UsualAmount: t.UsualAmount(layout), RatingScale: t.RatingScale(layout)}
	return Named{t, layout, Table{Headers: names, Sample: []sheet.Row{{Cells: cells}}}}
}

// Read returns the row's record, and adds what it shows of the conventions to evidence.
func (n Named) Read(conventions Conventions, evidence *Evidence) Record {
	record := *NewReader(n.layout, conventions, evidence).Read(n.table.Sample[0])
	if record.Cancelled && record.Fault == shop.NotAnOrder { // here a void corrects an order that came before
		record.Fault = ""
	}
	return record
}

// Fields lists the fields that the row gives.
func (n Named) Fields() []shop.Field {
	return slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		return !n.layout.Has(field) && (field != shop.FieldStatus || !n.layout.Has(fieldCancelled))
	})
}

// Name returns the name under which the row gives a field, or nothing.
func (n Named) Name(field shop.Field) string { return n.layout.header(field) }

// AmountKind is what the amount's name says that it is of, if it says so.
func (n Named) AmountKind() shop.AmountKind {
	_, kind := n.layout.Hints()
	return kind
}

// AmountInDoubt reports an amount that may be of one unit or of all, is in cents, or leaves a discount out.
func (n Named) AmountInDoubt() bool {
	amount := n.Name(shop.FieldTotal)
	priced := Layout{Headers: n.whole.Headers, Columns: map[shop.Field][]int{shop.FieldTotal: {n.whole.find(amount)}}, PerUnit: n.layout.PerUnit}
	return IsScaled(amount) || len(n.table.PriceRivals(n.layout)) > 0 || n.whole.UnusedDiscount(priced) != ""
}
