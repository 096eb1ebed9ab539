package importer

// Summary is what was understood of a file, for the sentence that opens its preview.
type Summary struct {
	Count        int    `json:"count"` // of its orders, or of its reviews
	FirstDate    string `json:"first_date"`
	LastDate     string `json:"last_date"`
	AmountHeader string `json:"amount_header"` // empty if it has no amounts
}
