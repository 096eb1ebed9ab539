package importer

import "tanda/backend/shop"

// Summary is what was understood of a file, for the sentence that opens its preview.
type Summary struct {
	Count        int    `json:"count"` // of its orders, or of its reviews
	FirstDate    string `json:"first_date"`
	LastDate     string `json:"last_date"`
	AmountHeader string `json:"amount_header"` // empty if it has no amounts
}

func (p prepared) summary() Summary {
	return Summary{
		Count: p.found.Orders, FirstDate: p.found.First.String(), LastDate: p.found.Last.String(),
		AmountHeader: p.stream.Reading.Layouts[0].Mapping()[shop.FieldTotal],
	}
}
