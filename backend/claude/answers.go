package claude

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/anthropics/anthropic-sdk-go/v2"

	"tanda/backend/shop"
)

// transientErrors are the errors of a request that may not happen on another try.
var transientErrors = []string{"overloaded_error", "api_error", "rate_limit_error", "timeout_error"}

// MadeWith reports whether an ended batch was submitted with that nonce. It reads one line, and keeps nothing of it.
func (c *Client) MadeWith(ctx context.Context, id, nonce string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	lines := c.batches.ResultsStreaming(ctx, id, anthropic.MessageBatchResultsParams{})
	defer lines.Close()
	if !lines.Next() || lines.Current().CustomID == "" {
		return false, cmp.Or(explain(lines.Err()), error(garbled())) // an empty download proves nothing
	}
	_, ours := positionIn(lines.Current().CustomID, nonce)
	return ours, nil
}

// Answers downloads the results of an ended batch, and reads them by what it was sent with.
// It may return too few, with or without an error.
func (c *Client) Answers(ctx context.Context, id string, sent Submission) ([]shop.Answer, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTimeout)
	defer cancel()
	lines := c.batches.ResultsStreaming(ctx, id, anthropic.MessageBatchResultsParams{})
	defer lines.Close()
	var answers []shop.Answer
	seen := map[int]bool{}
	for lines.Next() {
		line := lines.Current()
		position, ours := positionIn(line.CustomID, sent.Nonce)
		if !ours || position < 0 || position >= len(sent.Texts) || seen[position] {
			continue
		}
		seen[position] = true
		answer := read(line.Result, sent.Prompt, sent.Texts[position])
		answer.Position = position
		answers = append(answers, answer)
	}
	return answers, explain(lines.Err())
}

func read(result anthropic.MessageBatchResultUnion, prompt shop.Prompt, text string) shop.Answer {
	switch failure := result.Error.Error; {
	case result.Type == "succeeded":
		return readPaid(result.Message, prompt, text)
	case result.Type == "expired":
		return shop.Answer{Ending: shop.AnswerTransient, Reason: result.Type}
	case result.Type == "canceled":
		return shop.Answer{Ending: shop.AnswerCancelled}
	case result.Type != "errored": // of a kind not yet known, so perhaps paid for
		return shop.Answer{Ending: shop.AnswerUnusable, Reason: "unreadable"}
	case failure.Type == "billing_error", haltIn(failure.Message) != "":
		return shop.Answer{Ending: shop.AnswerNoCredit, Halt: cmp.Or(haltIn(failure.Message), shop.HaltNoCredit)}
	case slices.Contains(transientErrors, failure.Type):
		return shop.Answer{Ending: shop.AnswerTransient, Reason: failure.Type}
	default:
		return shop.Answer{Ending: shop.AnswerFailed, Reason: failure.Type + ": " + excerpt(failure.Message)}
	}
}

func readPaid(message anthropic.Message, prompt shop.Prompt, text string) shop.Answer {
	answer := shop.Answer{
		Ending: shop.AnswerUnusable, Reason: "unreadable",
		InputTokens: message.Usage.InputTokens, OutputTokens: message.Usage.OutputTokens,
	}
	if message.StopReason != anthropic.StopReasonEndTurn {
		answer.Reason = cmp.Or(string(message.StopReason), answer.Reason)
		return answer
	}
	var content []byte
	for _, block := range message.Content {
		if block.Type == "text" {
			content = append(content, block.Text...)
		}
	}
	var answered struct {
		shop.Label
		Mentions json.RawMessage
	}
	if json.Unmarshal(content, &answered) != nil {
		return answer
	}
	if label := offeredLabel(answered.Label, prompt); label.Topic != "" && label.Tone != "" {
		answer.Ending, answer.Reason, answer.Label = shop.AnswerLabelled, "", label
		answer.Mentions, answer.Proposals = readMentions(answered.Mentions, label, prompt, text)
	}
	return answer
}
