package writer

import (
	"strconv"
	"strings"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// scope names an order beside its number, in a way that comes out the same after an undo and a new import.
func (b *chunkBuilder) scope(r *parse.Row, planned planner.RowPlan) string {
	if r.Number != "" {
		return b.Period.Of(r.Date) + b.branchSuffix(r, planned)
	}
	date := r.Date
	if r.Sheet.RelativeDates {
		date = ""
	}
	return scopeOfValues(b.Hasher, &r.Values, date, planned.Nth)
}

// scopeOfValues names a row with no number. Nth tells it from the rows that are equal to it.
func scopeOfValues(hasher *privacy.Hasher, v *shop.Values, date string, nth uint32) string {
	figures := strconv.FormatFloat(v.Quantity.V, 'g', -1, 64) + " " + strconv.FormatInt(v.Amount.V, 10)
	return hasher.Sum(date, v.Channel, v.Product, figures, v.Customer, v.Comment) + "/" + strconv.FormatUint(uint64(nth), 10)
}

// branchSuffix tells an order from another branch's with the same number. A further line has that of its order.
func (b *chunkBuilder) branchSuffix(r *parse.Row, planned planner.RowPlan) string {
	const mark = "@"
	if lead, isStored := b.leads[int64(planned.Order)]; isStored {
		if at := strings.Index(lead.Scope, mark); at >= 0 {
			return lead.Scope[at:]
		}
		return ""
	}
	if !planned.SharesNumber {
		return ""
	}
	return mark + b.Hasher.Sum(shop.BranchKey(r.Branch))
}
