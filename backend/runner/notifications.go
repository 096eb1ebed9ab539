package runner

import (
	"slices"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// maxNotifications is how many may show at once. Beyond it, one says how many alerts there are, and urgent ones still show.
const maxNotifications = 3

// Notifications returns the desktop notifications for new alerts.
func Notifications(alerts []shop.Alert, language words.Language) (bodies []string) {
	many := len(alerts) > maxNotifications
	if many {
		bodies = []string{language.Say("tick.many_alerts", shop.Facts{"Alerts": len(alerts)})}
	}
	for _, alert := range alerts {
		if !many || alert.Kind == shop.AlertUrgent {
			bodies = append(bodies, language.Say(alert.Message, alert.Facts))
		}
	}
	return bodies
}

// News returns a notification of the batches that ended in the pass, if any. What needs her has an alert instead.
func (r *Labelling) News(language words.Language) string {
	ended := r.ended()
	var labelled, unlabelled int
	for _, batch := range ended {
		labelled += batch.Labelled
		unlabelled += batch.Requests - batch.Labelled
	}
	switch {
	case len(ended) == 0, r.After.Halt != "", r.rejected(), slices.ContainsFunc(ended, shop.Batch.AwaitsOwner):
		return ""
	case r.After.Working:
		return language.Say("news.more_to_come", nil)
	case unlabelled > 0:
		return language.Say("news.some_unlabelled", shop.Facts{"Labelled": labelled, "Count": unlabelled})
	}
	return language.Say("news.labels_arrived", nil)
}

// ended leaves out the batches that she cancelled, whose end is no news to her.
func (r *Labelling) ended() []shop.Batch {
	was := map[int64]shop.BatchState{}
	for _, batch := range r.Before.Batches {
		was[batch.ID] = batch.State
	}
	return slices.DeleteFunc(slices.Clone(r.After.Batches), func(batch shop.Batch) bool {
		return batch.State == was[batch.ID] || batch.Cancelled || batch.State != shop.BatchCollected && !batch.AwaitsOwner()
	})
}
