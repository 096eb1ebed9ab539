package columns

// SpareAmounts returns the headers of the unused columns that mostly hold money.
func (t Table) SpareAmounts(layout Layout) []string {
	var headers []string
	for column, header := range t.Headers {
		if values := t.Values(column); !layout.taken(column) && len(values)*2 > len(t.Sample) && share(values, isMoney) > 0.5 {
			headers = append(headers, header)
		}
	}
	return headers
}
