package labeler

import (
	"tanda/backend/shop"
	"tanda/backend/store"
)

// maxRetries is how many times a job sends a text again after transient failures.
const maxRetries = 3

// decideRetry is the retry policy: what follows an answer, given how often its text has already failed in this job.
// Only a request that was free of charge is ever queued again.
func decideRetry(answer shop.Answer, failures int) store.RetryDecision {
	switch {
	case answer.Ending == shop.AnswerNoCredit: // the account is at fault, so this does not count against the text
		return store.RetryDecision{Ending: answer.Ending, Requeue: true, Failures: failures, Halt: answer.Halt}
	case answer.Ending != shop.AnswerTransient:
		return store.RetryDecision{Ending: answer.Ending}
	case failures >= maxRetries:
		return store.RetryDecision{Ending: shop.AnswerFailed}
	}
	return store.RetryDecision{Ending: answer.Ending, Requeue: true, Failures: failures + 1}
}
