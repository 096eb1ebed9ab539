package importer

import (
	"context"
	"slices"

	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// try reads the whole file as an answer says, and gives the answer its figures. It returns nil if the file cannot be read so.
func (im *Importer) try(ctx context.Context, ready prepared, answer *Answer) (*planner.Findings, error) {
	other, err := im.prepare(ctx, ready.snapshot, answer.Options)
	switch code := shop.CodeOf(err); {
	case err == nil:
		answer.Rows, answer.SumCents = other.found.Rows, other.found.SumCents
	case code == shop.ColumnsNeeded || code == shop.UnsupportedFile || code == shop.DamagedFile:
		return nil, nil
	case slices.Contains(questions, code):
		answer.Asks = true
	default:
		return nil, err
	}
	found := other.found // a copy, so that the rest of that reading can be let go
	return &found, nil
}

// tryOffers gives their figures to the answers that checks have offered, and drops those that would mend nothing.
// Only a preview shows them, so an import is spared these readings.
func (im *Importer) tryOffers(ctx context.Context, ready prepared, doubts []Doubt) error {
	for i := range doubts {
		for _, offer := range doubts[i].offers {
			found, err := im.try(ctx, ready, &offer.Answer)
			if err != nil {
				return err
			}
			if found != nil && (offer.mends == nil || offer.mends(*found)) {
				doubts[i].Answers = append(doubts[i].Answers, offer.Answer)
			}
		}
	}
	return nil
}

// offer is an answer that has yet to be tried.
type offer struct {
	Answer
	mends func(planner.Findings) bool // nil if it is always worth showing
}
