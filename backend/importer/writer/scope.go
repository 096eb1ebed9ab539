package writer

import (
	"strconv"
	"strings"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// scope names an order beside its number, in a way that comes out the same after an undo and a new import.
func (b *chunkBuilder) scope(r *parse.Row, planned planner.RowPlan) string {
	if r.Number != "" {
		return b.Period.Of(r.Date) + b.branchSuffix(r, planned)
	}
	figures := strconv.FormatFloat(r.Quantity.V, 'g', -1, 64) + " " + strconv.FormatInt(r.Amount.V, 10)
	date := r.Date
	if r.Sheet.RelativeDates {
		date = ""
	}
	return b.Hasher.Sum(date, r.Channel, r.Product, figures, r.Customer, r.Comment) + "/" + strconv.Itoa(int(planned.Nth))
}

// branchSuffix tells an order from another branch's with the same number. A further line has that of its order.
func (b *chunkBuilder) branchSuffix(r *parse.Row, planned planner.RowPlan) string {
	const mark = "@"
	scope, isStored := b.scopes[int64(planned.Order)]
	if at := strings.Index(scope, mark); at >= 0 {
		return scope[at:]
	}
	if isStored || !planned.SharesNumber {
		return ""
	}
	return mark + b.Hasher.Sum(shop.BranchKey(r.Branch))
}
