package columns

import "tanda/backend/shop"

// PricesUnits reports whether a layout's amount is the price of one unit. The header decides if it can.
// Under a plain "Precio", it is so if a product keeps its price whatever the quantity. With no such evidence
// in the rows, the source's last file decides.
func (t Table) PricesUnits(layout Layout, remembered shop.AmountKind) bool {
	header := bareHeader(layout.header(shop.FieldTotal))
	if words := headerWords(); !layout.Has(shop.FieldQuantity) || !words.Prices.has(header) {
		return layout.Has(shop.FieldQuantity) && words.PerUnit.has(header)
	}
	reader, first, lead := NewReader(layout, Conventions{}, &Evidence{}), map[string]Record{}, 0
	for _, row := range t.Sample {
		record := *reader.Read(row)
		if record.Fault != "" || !record.Quantity.Valid || !record.Amount.Valid {
			continue
		}
		switch earlier, seen := first[record.Product]; {
		case !seen:
			first[record.Product] = record
		case earlier.Quantity == record.Quantity:
		case earlier.Amount == record.Amount:
			lead++
		case float64(earlier.Amount.V)*record.Quantity.V == float64(record.Amount.V)*earlier.Quantity.V:
			lead--
		}
	}
	return lead > 0 || lead == 0 && remembered != shop.AmountPerLine
}

// mayPriceUnits reports whether the amount's header could mean the price of one, which a quantity would multiply.
func (l Layout) mayPriceUnits() bool {
	header := bareHeader(l.header(shop.FieldTotal))
	return headerWords().PerUnit.has(header) || headerWords().Prices.has(header)
}
