package labeler

import "tanda/backend/shop"

// UnconfirmedBatches is the batches that may have been paid for and gave no answers.
type UnconfirmedBatches struct {
	Batches  []int64
	Texts    int
	Lost     bool    // some of them ran, and their answers have vanished
	TwiceUSD float64 // the most that sending them again could cost twice
}

// UnconfirmedBatches sums up the batches that are sent again only if she agrees.
func (p Progress) UnconfirmedBatches() UnconfirmedBatches {
	unconfirmed := UnconfirmedBatches{Texts: p.Uncertain}
	for _, batch := range p.Batches {
		if batch.AwaitsOwner() || batch.State == shop.BatchUncertain {
			unconfirmed.Batches = append(unconfirmed.Batches, batch.ID)
			unconfirmed.Lost = unconfirmed.Lost || batch.State == shop.BatchLost
			unconfirmed.TwiceUSD += batch.CeilingUSD
		}
	}
	return unconfirmed
}

// Failure explains what may have happened, and what sending again could cost.
func (u UnconfirmedBatches) Failure() *shop.Error {
	facts := shop.Facts{"Count": u.Texts, "Twice": u.TwiceUSD}
	if u.Lost {
		return shop.Fail(shop.UncertainBatch, "claude.lost", facts)
	}
	return shop.Fail(shop.UncertainBatch, "claude.doubtful", facts)
}
