package api

import (
	"slices"

	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// news is what a notification says of the batches that ended in one step, if any. What needs her has an alert instead.
func news(before, after labeler.Progress, language words.Language) string {
	ended := endedBetween(before, after)
	var labelled, unlabelled int
	for _, batch := range ended {
		labelled += batch.Labelled
		unlabelled += batch.Requests - batch.Labelled
	}
	switch {
	case len(ended) == 0, after.Halt != "", slices.ContainsFunc(ended, shop.Batch.AwaitsOwner):
		return ""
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
