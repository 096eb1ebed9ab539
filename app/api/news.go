package api

import (
	"slices"

	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// news is what a notification says of one step of the work with Claude, or "" if no batch ended and nothing stopped.
func news(before, after labeler.Progress, language words.Language) string {
	ended := endedBetween(before, after)
	var labelled, unlabelled int
	for _, batch := range ended {
		labelled += batch.Labelled
		unlabelled += batch.Requests - batch.Labelled
	}
	switch {
	case after.Halt != "" && (after.Halt != before.Halt || len(ended) > 0):
		return language.Explain(after.Halt.Failure())
	case len(ended) == 0:
		return ""
	case slices.ContainsFunc(ended, shop.Batch.AwaitsOwner):
		return language.Say("news.undecided", nil)
	case after.Working:
		return language.Say("news.more_to_come", nil)
	case unlabelled > 0:
		return language.Say("news.some_unlabelled", shop.Facts{"Labelled": labelled, "Count": unlabelled})
	}
	return language.Say("news.labels_arrived", nil)
}

// endedBetween leaves out the batches that she cancelled, whose end is no news to her.
func endedBetween(before, after labeler.Progress) []shop.Batch {
	was := map[int64]shop.BatchState{}
	for _, batch := range before.Batches {
		was[batch.ID] = batch.State
	}
	return slices.DeleteFunc(slices.Clone(after.Batches), func(batch shop.Batch) bool {
		return batch.State == was[batch.ID] || batch.Cancelled || batch.State != shop.BatchCollected && !batch.AwaitsOwner()
	})
}
