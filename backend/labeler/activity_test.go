package labeler

import (
	"testing"

	"tanda/backend/shop"
)

func TestActivity(t *testing.T) {
	with := func(batch shop.Batch) Progress {
		batch.Requests = 5
		return Progress{Batches: []shop.Batch{batch}}
	}
	for name, c := range map[string]struct {
		progress   Progress
		stepFailed bool
		want       Activity
	}{
		"idle":            {},
		"queued":          {progress: Progress{Queued: 2}, want: Activity{UnderWay: true, Leaving: true}},
		"halted":          {progress: Progress{Queued: 2, Halt: shop.HaltNoCredit}, want: Activity{UnderWay: true}},
		"failing":         {progress: Progress{Queued: 2}, stepFailed: true, want: Activity{UnderWay: true}},
		"in flight":       {progress: Progress{Queued: 2, InFlight: 3}, want: Activity{OnTheWay: 3, UnderWay: true}},
		"uncertain":       {progress: with(shop.Batch{State: shop.BatchUncertain, Cancelled: true}), want: Activity{OnTheWay: 5, UnderWay: true}},
		"doubtful":        {progress: with(shop.Batch{State: shop.BatchDoubtful}), want: Activity{OnTheWay: 5, UnderWay: true}},
		"lost, cancelled": {progress: with(shop.Batch{State: shop.BatchLost, Cancelled: true})},
		"resent":          {progress: with(shop.Batch{State: shop.BatchDoubtful, Resent: true})},
		"collected":       {progress: with(shop.Batch{State: shop.BatchCollected, Unbilled: 5})},
	} {
		if got := c.progress.Activity(SendingNothing, c.stepFailed); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
	if !(Progress{}).Activity(SendingSlowly, true).Leaving {
		t.Error("a batch that is being sent is not shown as leaving")
	}
}
