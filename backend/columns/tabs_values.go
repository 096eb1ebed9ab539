package columns

import (
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// sellsOtherThings reports whether the two tabs have no product in common, where that is more than chance:
// their headers differ too, or the main tab sells the same few things over and over.
func (t *tab) sellsOtherThings(main *tab) bool {
	own, usual := t.valuesOf(shop.FieldProduct), main.valuesOf(shop.FieldProduct)
	if len(own) == 0 || len(usual) == 0 || t.resembles(main) && (len(own) < fewestRepeated || 2*distinct(usual) > len(usual)) {
		return false
	}
	known := map[string]bool{}
	for _, product := range usual {
		known[fold(product.String())] = true
	}
	return share(own, func(product sheet.Cell) bool {
		labelled, _ := totalsLabel(product.Text)
		return !labelled && known[fold(product.String())]
	}) == 0
}

// sumsUpDays recognises a tab with one row a day, for days of which the main tab has the sales.
func (t *tab) sumsUpDays(main *tab) bool {
	dates, days := t.valuesOf(shop.FieldDate), main.days()
	return !t.layout.Has(shop.FieldProduct) && distinct(dates) == len(dates) &&
		share(dates, func(date sheet.Cell) bool { return days[dayText(date)] }) > 0
}

func (t *tab) valuesOf(field shop.Field) []sheet.Cell { return t.Values(t.layout.Column(field)) }

// days returns those of the sample.
func (t *tab) days() map[string]bool {
	days := map[string]bool{}
	for _, date := range t.valuesOf(shop.FieldDate) {
		days[dayText(date)] = true
	}
	return days
}

// dayText is a date without its time. It is compared as written, since the order of day and month is not yet known.
func dayText(date sheet.Cell) string {
	text := date.String()
	return text[:min(len(text), len("2006-01-02"))]
}
