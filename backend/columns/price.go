package columns

import (
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// pricing is what an amount's header says of it.
type pricing int

const (
	ofTheRow  pricing = iota // "Total"
	ofEither                 // "Precio"
	ofOneUnit                // "Precio unitario"
)

func (h foldedHeader) pricing() pricing {
	words := headerWords()
	total := words.Fields[shop.FieldTotal]
	switch {
	case words.PerUnit.has(h.bare):
		return ofOneUnit
	case words.Prices.has(h.bare):
		return ofEither
	case total.Names.has(h.bare) || total.Failing.has(h.bare) || !words.PriceWords.within(h.whole) || cellWords().Totals.within(h.whole):
		return ofTheRow
	case words.UnitWords.within(h.whole):
		return ofOneUnit
	}
	return ofEither
}

func (l Layout) pricing() pricing { return foldedHeaderOf(l.header(shop.FieldTotal)).pricing() }

// PricesUnits reports whether a layout's amount is the price of one unit. The header decides if it can.
// Under a plain "Precio", it is so if a product keeps its price whatever the quantity. With no such evidence
// in the rows, the source's last file decides.
func (t Table) PricesUnits(layout Layout, remembered shop.AmountKind) bool {
	if !layout.Has(shop.FieldQuantity) || layout.pricing() != ofEither {
		return layout.Has(shop.FieldQuantity) && layout.pricing() == ofOneUnit
	}
	signs := t.priceSigns(layout)
	return signs.kept > signs.scaled || signs.kept == signs.scaled && remembered != shop.AmountPerLine
}

// priceSigns counts the sales of a product in another quantity than its first.
type priceSigns struct {
	kept, scaled int  // those with the same amount, and those with an amount in proportion
	several      bool // some sale is of more than one
	varied       bool // the amounts are not all the same
}

func (t Table) priceSigns(layout Layout) priceSigns {
	layout.PerUnit = false
	reader, first := NewReader(layout, Conventions{}, &Evidence{}), map[string]Record{}
	var signs priceSigns
	var previous int64
	for _, row := range t.Sample {
		record := *reader.Read(row)
		if record.Fault != "" || !record.Quantity.Valid || !record.Amount.Valid {
			continue
		}
		signs.several = signs.several || record.Quantity.V != 1
		signs.varied, previous = signs.varied || previous != 0 && previous != record.Amount.V, record.Amount.V
		switch earlier, seen := first[record.Product]; {
		case !seen:
			first[record.Product] = record
		case earlier.Quantity == record.Quantity:
		case earlier.Amount == record.Amount:
			signs.kept++
		case float64(earlier.Amount.V)*record.Quantity.V == float64(record.Amount.V)*earlier.Quantity.V:
			signs.scaled++
		}
	}
	return signs
}

// PriceRivals asks whether the amount is of one unit or of its row, if the header leaves that open and the rows
// do too, or if the rows contradict the header.
func (t Table) PriceRivals(layout Layout) []Rival {
	if !layout.Has(shop.FieldQuantity) || !layout.Has(shop.FieldTotal) {
		return nil
	}
	signs := t.priceSigns(layout)
	unsure := map[pricing]bool{
		ofTheRow:  signs.varied && signs.kept >= fewValues && signs.scaled == 0,
		ofEither:  signs.several && signs.kept == signs.scaled,
		ofOneUnit: signs.scaled >= fewValues && signs.kept == 0,
	}
	if !unsure[layout.pricing()] {
		return nil
	}
	rival := Rival{
		About: shop.Subject(shop.FieldTotal), Message: "rival_columns.price",
		Facts:       shop.Facts{"Header": layout.header(shop.FieldTotal), "Other": layout.header(shop.FieldQuantity)},
		ChosenLabel: "rival_columns.of_row", Chosen: Change{Amounts: shop.AmountPerLine},
		Label: "rival_columns.of_unit", Change: Change{Amounts: shop.AmountPerUnit},
	}
	return []Rival{rival.SwappedIf(layout.PerUnit)}
}

// UnusedDiscount returns the header of a column of discounts that price times quantity leaves out, or nothing.
func (t Table) UnusedDiscount(layout Layout) string {
	words, amount := headerWords(), foldHeader(layout.header(shop.FieldTotal))
	if !layout.PerUnit || words.Discounts.within(amount) || words.NetPrices.within(amount) {
		return ""
	}
	for column, header := range t.Headers {
		if values := t.Values(column); layout.FieldOf(column) == "" && words.Discounts.within(foldHeader(header)) && share(values, isDiscount) > 0 {
			return header
		}
	}
	return ""
}

func isDiscount(cell sheet.Cell) bool {
	return hasAmount(cell) || hasAmount(textCell(strings.TrimSuffix(cell.Text, "%")))
}

// QuantityRivals asks whether a sheet with no amount has its money under "Cantidad", which in Spanish may mean either.
func (t Table) QuantityRivals(layout Layout) []Rival {
	if layout.Reviews || layout.Has(shop.FieldTotal) || !layout.Has(shop.FieldQuantity) {
		return nil
	}
	column, header := layout.Column(shop.FieldQuantity), layout.header(shop.FieldQuantity)
	if p := (profile{amounts: t.amountsOf(column)}); p.shareOfAmounts(isCount) >= 0.5 {
		return nil
	}
	rival := t.columnRival(layout, shop.FieldTotal, column)
	rival.Change.Columns[shop.FieldQuantity], rival.Chosen.Columns[shop.FieldQuantity] = "", header
	rival.Message, rival.ChosenLabel, rival.Label = "rival_columns.money_or_pieces", "rival_columns.pieces", "rival_columns.money"
	return []Rival{rival}
}
