package problems

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// CorrectMentions stores her list of mentions for a comment, each in agreement with the catalog.
func CorrectMentions(ctx context.Context, db *store.DB, correction shop.MentionsCorrection) (shop.Displaced, error) {
	catalog, err := Load(ctx, db.Reader())
	if err != nil {
		return nil, err
	}
	correction.Mentions = slices.Clone(correction.Mentions)
	for i, hers := range correction.Mentions {
		if _, counts := catalog.Resolve(hers.Problem); hers.Problem != "" && !counts {
			return nil, shop.Fail(shop.Usage, "correction.unknown_problem", nil)
		}
		mended := catalog.Mend(shop.Mention{Label: hers.Label, Problem: hers.Problem})
		correction.Mentions[i].Label, correction.Mentions[i].Problem = mended.Label, mended.Problem
	}
	return db.Corrections().CorrectMentions(ctx, correction)
}
