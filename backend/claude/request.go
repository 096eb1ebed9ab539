package claude

import (
	"strconv"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"

	"tanda/backend/shop"
)

// MaxTokens bounds an answer. It is generous because thinking counts against it, and a cut answer is paid for.
const MaxTokens = 1024

// leastThinking is how each model that can be told not to think is told so. The others always think.
var leastThinking = map[string]anthropic.ThinkingConfigParamUnion{
	"claude-haiku-5-5":  {OfDisabled: &anthropic.ThinkingConfigDisabledParam{}},
	"claude-sonnet-5-5": {OfBetweenTools: &anthropic.ThinkingConfigBetweenToolsParam{}},
}

// AlwaysThinks reports whether a model's thinking cannot be turned off, which makes its usage hard to foresee.
func AlwaysThinks(model string) bool {
	_, canStop := leastThinking[model]
	return !canStop
}

// A token is at least a byte, so counting bytes gives a bound whatever the model and the language.
const (
	// MaxTokensPerChar bounds a character of a comment. The longest is "&", which leaves as "&amp;".
	MaxTokensPerChar = len("&amp;")
	// framingTokens allows for what the service adds to a request, such as its own words about the schema.
	framingTokens = 400
)

// MaxPromptTokens bounds the input of a request, apart from its comment.
func MaxPromptTokens(prompt shop.Prompt) int { return framingTokens + PromptLength(prompt) }

// Submission is a batch to create: one request for each text.
type Submission struct {
	Nonce  string // letters and digits; with a position it makes a request's id, which names no order or customer
	Model  string
	Prompt shop.Prompt
	Texts  []string
}

func (s Submission) params() anthropic.MessageBatchNewParams {
	shared := anthropic.MessageBatchNewParamsRequestParams{
		Model:     s.Model,
		MaxTokens: MaxTokens,
		System:    []anthropic.TextBlockParam{{Text: Instructions(s.Prompt)}},
		Thinking:  leastThinking[s.Model],
		OutputConfig: anthropic.OutputConfigParam{
			Effort: anthropic.OutputConfigEffortLow,
			Format: anthropic.JSONOutputFormatParam{Schema: Schema(s.Prompt)},
		},
	}
	requests := make([]anthropic.MessageBatchNewParamsRequest, len(s.Texts))
	for position, text := range s.Texts {
		params := shared
		params.Messages = []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(Message(text)))}
		requests[position] = anthropic.MessageBatchNewParamsRequest{CustomID: s.Nonce + "-" + strconv.Itoa(position), Params: params}
	}
	return anthropic.MessageBatchNewParams{Requests: requests}
}

// positionIn reads a request's id, if it was made with that nonce.
func positionIn(id, nonce string) (position int, ours bool) {
	number, ours := strings.CutPrefix(id, nonce+"-")
	position, err := strconv.Atoi(number)
	return position, ours && err == nil
}
