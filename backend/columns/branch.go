package columns

import (
	"slices"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// namesSomePlace reports a header such as "Location", which may be the shop's or the customer's.
func (p *profile) namesSomePlace() bool { return headerWords().Places.has(p.header.bare) }

// holdsBranches reports a few names that come again and again. Customers' addresses seldom do.
func (p *profile) holdsBranches() bool {
	const rowsPerBranch = 10 // for more branches than a small shop has
	switch {
	case p.share(isAmount) >= mostly: // a grade for the location, or a table's number
		return false
	case len(p.values) < fewValues || p.distinct*2 > len(p.values):
		return p.distinct <= 2 && !slices.ContainsFunc(p.values, isAddress)
	}
	return p.distinct <= mostChoices || len(p.values) >= rowsPerBranch*p.distinct && p.share(isAddress) < 0.5
}

// holdsReviewedPlaces is stricter, since sites give each author's town. Every review has a place, and few places have only one.
func (p *profile) holdsReviewedPlaces() bool {
	if p.fullness < 1 || p.names[shop.FieldTitle] > 0 && (len(p.values) < fewValues || p.share(isOpinion) > 0.5) {
		return false
	}
	counts, once := map[string]int{}, 0
	for _, value := range p.values {
		counts[value.Text]++
	}
	for _, count := range counts {
		if count == 1 {
			once++
		}
	}
	return once*4 < len(counts)
}

func isAddress(cell sheet.Cell) bool { return headerWords().Addresses.within(fold(cell.Text)) }
func isOpinion(cell sheet.Cell) bool { return headerWords().Opinions.within(fold(cell.Text)) }
