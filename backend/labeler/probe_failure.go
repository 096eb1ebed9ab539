package labeler

import (
	"cmp"
	"strings"

	"tanda/backend/claude"
	"tanda/backend/shop"
)

// Failure says why the probe gave no label. It is nil if it gave one, still may, or was never sent.
func (p Probe) Failure() error {
	switch p.Batch.State {
	case shop.BatchDoubtful:
		return shop.Fail(shop.UncertainBatch, "probe.doubtful", shop.Facts{"Ceiling": p.Batch.CeilingUSD})
	case shop.BatchLost:
		return shop.Fail(shop.UncertainBatch, "probe.lost", nil)
	}
	kind, message, _ := strings.Cut(p.Answer.Reason, ": ")
	facts := shop.Facts{"Detail": cmp.Or(message, kind), "Cost": p.Batch.CostUSD}
	switch p.Answer.Ending {
	case shop.AnswerNoCredit:
		return p.Answer.Halt.Failure()
	case shop.AnswerUnusable:
		return shop.Fail(shop.ServiceFailed, "probe.unusable", facts)
	case shop.AnswerTransient:
		return shop.Fail(shop.ServiceFailed, "probe.busy", nil)
	case shop.AnswerCancelled:
		return shop.Fail(shop.Refused, "probe.cancelled", nil)
	case shop.AnswerFailed:
		if claude.RefusesModel(kind) {
			return shop.Fail(shop.ServiceFailed, "probe.no_model", facts)
		}
		return shop.Fail(shop.ServiceFailed, "claude.rejected", facts)
	}
	return nil
}
