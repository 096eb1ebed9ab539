package labeler

import (
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestRetryPolicy(t *testing.T) {
	for _, c := range []struct {
		answer   shop.Answer
		failures int
		want     store.RetryDecision
	}{
		{shop.Answer{Ending: shop.AnswerLabelled}, 1, store.RetryDecision{Ending: "labelled"}},
		{shop.Answer{Ending: shop.AnswerUnusable}, 0, store.RetryDecision{Ending: "unusable"}},
		{shop.Answer{Ending: shop.AnswerCancelled}, 0, store.RetryDecision{Ending: "cancelled"}},
		{shop.Answer{Ending: shop.AnswerFailed}, 0, store.RetryDecision{Ending: "failed"}},
		{shop.Answer{Ending: shop.AnswerTransient}, 2, store.RetryDecision{Ending: "passing", Requeue: true, Failures: 3}},
		{shop.Answer{Ending: shop.AnswerTransient}, 3, store.RetryDecision{Ending: "failed"}},
		{
			shop.Answer{Ending: shop.AnswerNoCredit, Halt: shop.HaltSpendCap}, 3,
			store.RetryDecision{Ending: "no_credit", Requeue: true, Failures: 3, Halt: shop.HaltSpendCap},
		},
	} {
		if got := decideRetry(c.answer, c.failures); got != c.want {
			t.Errorf("%s after %d failures: got %+v, want %+v", c.answer.Ending, c.failures, got, c.want)
		}
	}
}
