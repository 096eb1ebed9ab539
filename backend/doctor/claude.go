package doctor

import (
	"context"
	"time"

	"tanda/backend/claude"
	"tanda/backend/labeler"
	"tanda/backend/shop"
)

func (d Doctor) key(ctx context.Context) TestResult {
	if err := d.Labeler.TestKey(ctx, ""); err != nil {
		return d.explain(Key, Failed, err)
	}
	return d.say(Key, Passed, "doctor.key.accepted", nil)
}

// SendProbe sends the probe that she agreed to, and does not wait for its answer.
func (d Doctor) SendProbe(ctx context.Context, agreed labeler.ProbeOffer) TestResult {
	if err := d.Labeler.SendProbe(ctx, agreed); err != nil {
		return d.explain(Batch, Failed, err)
	}
	d.Model = agreed.Model
	return d.FollowProbe(ctx)
}

// FollowProbe looks once at a probe that is Waiting. A passing fault leaves it so.
func (d Doctor) FollowProbe(ctx context.Context) TestResult {
	probe, err := d.Labeler.Probe(ctx, d.Model)
	switch transient, _ := claude.IsTransient(err); {
	case err != nil && ctx.Err() != nil:
		return d.say(Batch, Waiting, "doctor.batch.stopped", nil)
	case transient:
		return d.say(Batch, Waiting, "claude.trying_again", shop.Facts{"Fault": d.Language.Explain(err)})
	}
	return d.batch(probe, err)
}

func (d Doctor) batch(probe labeler.Probe, err error) (result TestResult) {
	switch sent := probe.Batch; {
	case err != nil:
		return d.explain(Batch, Failed, err)
	case probe.Failure() != nil:
		result = d.explain(Batch, Failed, probe.Failure())
	case sent.State == shop.BatchCollected:
		result = d.say(Batch, Passed, "doctor.batch.passed", shop.Facts{"Model": probe.Offer.Name, "At": moment(sent.SentAt), "Cost": sent.CostUSD})
	case sent.State == shop.BatchRunning:
		result = d.say(Batch, Waiting, "doctor.batch.running", shop.Facts{"CollectBy": sent.CollectBy.Local().Format(time.DateOnly)})
	case sent.State == shop.BatchUncertain:
		result = d.say(Batch, Waiting, "doctor.batch.uncertain", nil)
	default:
		result = d.explain(Batch, Skipped, shop.Fail(shop.ConsentNeeded, "doctor.batch.not_sent", nil))
	}
	result.Offer = probe.Offer
	return result
}
