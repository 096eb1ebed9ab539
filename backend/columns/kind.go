package columns

import (
	"slices"

	"tanda/backend/shop"
)

// leaningToReviews weighs a table that was laid out as orders. Over 0, its rows are more likely reviews.
func leaningToReviews(layout Layout, columns []*profile) int {
	leaning := 0
	for sign, shown := range kindSigns(layout, columns) {
		if shown {
			leaning += weights().Reviews.Signs[sign]
		}
	}
	return leaning
}

func kindSigns(layout Layout, columns []*profile) map[string]bool {
	someHeader := func(is func(foldedHeader) bool) bool {
		return slices.ContainsFunc(columns, func(p *profile) bool { return is(p.header) })
	}
	filled := func(field shop.Field) bool { return layout.Has(field) && columns[layout.Column(field)].fullness >= 0.5 }
	// What a survey asks of a visit, such as how much was spent, is no record of a sale.
	recorded := func(field shop.Field) bool {
		if !layout.Has(field) {
			return false
		}
		column := columns[layout.Column(field)]
		return column.names[field] > 0 && !column.header.asks || len(column.roles) > 0
	}
	return map[string]bool{
		"rating":         filled(shop.FieldRating),
		"comments":       layout.Has(shop.FieldComment),
		"review_headers": someHeader(func(h foldedHeader) bool { return headerWords().OfReviews.within(h.whole) }),
		"authors":        filled(shop.FieldRating) && headerWords().OfReviews.within(foldHeader(layout.header(shop.FieldName))),
		"questions":      someHeader(func(h foldedHeader) bool { return h.asks }),

		"amount":        recorded(shop.FieldTotal) && layout.pricing() == ofTheRow,
		"price":         recorded(shop.FieldTotal) && layout.pricing() != ofTheRow, // a scrape gives that of the thing reviewed
		"vague_amount":  layout.Has(shop.FieldTotal) && !recorded(shop.FieldTotal),
		"quantity":      recorded(shop.FieldQuantity),
		"order_number":  layout.Column(shop.FieldID) >= 0 && !columns[layout.Column(shop.FieldID)].identifiesReviews(),
		"product":       layout.Has(shop.FieldProduct),
		"order_headers": someHeader(func(h foldedHeader) bool { return headerWords().OfOrders.within(h.whole) }),
		"headerless":    layout.HeaderRow == 0,
	}
}

// Kind says what the layout's rows are.
func (l Layout) Kind() shop.Kind {
	if l.Reviews {
		return shop.KindReviews
	}
	return shop.KindOrders
}

// canBeReviews reports whether a table has anything that a review or a survey would.
func (l Layout) canBeReviews() bool {
	return l.Has(shop.FieldComment) || l.Has(shop.FieldRating) ||
		slices.ContainsFunc(l.Headers, func(header string) bool { return foldedHeaderOf(header).asks })
}
