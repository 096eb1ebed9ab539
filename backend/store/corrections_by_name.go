package store

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tanda/backend/shop"
)

// maxCandidates is how many of the orders that share a number an error lists.
const maxCandidates = 12

// CommentOf returns the line that holds the comment of the one order with that name.
func (c Corrections) CommentOf(ctx context.Context, name shop.OrderName) (line int64, err error) {
	type candidate struct {
		source, branch, date string
		line                 int64
	}
	orders, err := All(ctx, c.db.readers, func(o *candidate) []any { return []any{&o.source, &o.branch, &o.date, &o.line} }, `
		SELECT s.name, max(branch), min(date), coalesce(min(l.id) FILTER (WHERE counts_comment), min(l.id) FILTER (WHERE text_id IS NOT NULL), 0)
		FROM lines l JOIN sources s ON s.id = source_id
		WHERE number = ?1 AND number <> '' AND (?2 = '' OR s.name = ?2)
		GROUP BY order_id HAVING max(?3 IN ('', date)) ORDER BY 1, 2, 3`, name.Number, name.Source, name.Date)
	orders = slices.DeleteFunc(orders, func(o candidate) bool {
		return name.Branch != "" && shop.BranchKey(o.branch) != shop.BranchKey(name.Branch)
	})
	switch {
	case err != nil:
		return 0, c.db.explain(err)
	case len(orders) == 0: // the number is not repeated in the message, since it may be a phone
		return 0, shop.Fail(shop.NotFound, "correction.no_order", shop.Facts{"Narrowed": cmp.Or(name.Source, name.Branch, name.Date) != ""})
	case len(orders) > 1:
		var choices []string
		for _, order := range orders[:min(len(orders), maxCandidates)] {
			choice := `  --source "` + order.source + `"`
			if order.branch != "" {
				choice += ` --branch "` + order.branch + `"`
			}
			if order.date != "" {
				choice += " --date " + order.date
			}
			choices = append(choices, choice)
		}
		return 0, shop.Fail(shop.Usage, "correction.several_orders", shop.Facts{"Orders": len(orders), "Choices": strings.Join(choices, "\n")})
	case orders[0].line == 0:
		return 0, shop.Fail(shop.NotFound, "correction.no_comment", nil)
	}
	return orders[0].line, nil
}
