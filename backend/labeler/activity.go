package labeler

import "tanda/backend/shop"

// Activity is what a Progress means for the owner while she waits.
type Activity struct {
	OnTheWay int  `json:"on_the_way"` // texts that were sent and may still come back
	UnderWay bool `json:"under_way"`  // some text that she agreed to has not come back
	Leaving  bool `json:"leaving"`    // a batch is being sent, or is about to be
}

// Activity interprets the progress, given what this process is sending and whether its latest step failed.
func (p Progress) Activity(sending Sending, stepFailed bool) Activity {
	activity := Activity{OnTheWay: p.InFlight}
	for _, batch := range p.Batches {
		if batch.State == shop.BatchUncertain || batch.AwaitsOwner() && !batch.Cancelled {
			activity.OnTheWay += batch.Requests
		}
	}
	activity.UnderWay = p.Queued+activity.OnTheWay > 0
	aboutToSend := p.Queued > 0 && activity.OnTheWay == 0 && p.Halt == "" && !stepFailed
	activity.Leaving = sending != SendingNothing || aboutToSend
	return activity
}
