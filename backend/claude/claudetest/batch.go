package claudetest

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"time"
)

type batch struct {
	id, workspace            string
	created, ends, cancelled time.Time
	hidden                   bool
	lines                    []line
}

type line struct {
	ID     string `json:"custom_id"`
	Result object `json:"result"`
	billed string // the text, if it was paid for
}

func (b *batch) ended(now time.Time) bool { return !now.Before(b.ends) }

func (b *batch) describe(now time.Time) object {
	status, counts := "in_progress", map[string]int{"processing": len(b.lines)}
	if b.ended(now) {
		status, counts = "ended", map[string]int{}
		for _, line := range b.lines {
			counts[line.Result["type"].(string)]++
		}
	}
	described := object{"id": b.id, "type": "message_batch", "created_at": b.created, "processing_status": status, "request_counts": counts}
	if !b.cancelled.IsZero() {
		described["cancel_initiated_at"] = b.cancelled
	}
	return described
}

type request struct {
	ID     string `json:"custom_id"`
	Params struct {
		Model       string
		MaxTokens   int `json:"max_tokens"`
		Temperature *float64
		Thinking    struct{ Type string }
		Messages    []struct{ Content []struct{ Text string } }
		Output      struct {
			Format struct {
				Schema schema
			}
		} `json:"output_config"`
	}
}

// schema is as much of a JSON schema as the fake reads.
type schema struct {
	AdditionalProperties *bool
	Properties           map[string]schema
	Items                *schema
	Enum                 []string
}

// isClosed reports whether every object forbids other properties, which the service requires.
func (s schema) isClosed() bool {
	for _, property := range s.Properties {
		if !property.isClosed() {
			return false
		}
	}
	if s.Items != nil {
		return s.Items.isClosed()
	}
	if s.AdditionalProperties == nil {
		return s.Properties == nil
	}
	return !*s.AdditionalProperties
}

var (
	validID   = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)
	delimited = regexp.MustCompile(`^<comment>([^<]*)</comment>$`)
)

func validIDs(requests []request) bool {
	seen := map[string]bool{}
	for _, r := range requests {
		if !validID.MatchString(r.ID) || seen[r.ID] {
			return false
		}
		seen[r.ID] = true
	}
	return len(requests) > 0
}

// thinkingOff is each model, with the one way in which it may be told not to think.
var thinkingOff = map[string]string{
	"claude-haiku-5-5": "disabled", "claude-sonnet-5-5": "between_tools",
	"claude-opus-5-5": "", "claude-sonnet-5-6": "", "claude-opus-5-6": "",
}

// text returns the request's comment, if the service would accept its parameters.
func (r request) text() (string, bool) {
	p := r.Params
	off, known := thinkingOff[p.Model]
	shape := p.Output.Format.Schema
	if !known || p.Thinking.Type != "" && p.Thinking.Type != off || p.MaxTokens == 0 || p.Temperature != nil ||
		shape.AdditionalProperties == nil || !shape.isClosed() || len(p.Messages) != 1 || len(p.Messages[0].Content) != 1 {
		return "", false
	}
	match := delimited.FindStringSubmatch(p.Messages[0].Content[0].Text)
	if match == nil {
		return "", false
	}
	return html.UnescapeString(match[1]), true
}

func (f *Fake) answer(r request) line {
	errored := func(kind, message string) line {
		return line{ID: r.ID, Result: object{"type": "errored", "error": failure(kind, message)}}
	}
	text, valid := r.text()
	if !valid {
		return errored("invalid_request_error", "Bad params.")
	}
	if f.retired[r.Params.Model] {
		return errored("not_found_error", "model: "+r.Params.Model)
	}
	ending := "end_turn"
	if endings := f.endings[text]; len(endings) > 0 {
		ending, f.endings[text] = endings[0], endings[1:]
	}
	label := answer{Label: Label(text)}
	if list := r.Params.Output.Format.Schema.Properties["mentions"]; list.Items != nil {
		label.Mentions = mentions(text, list.Items.Properties["problem"].Enum)
	}
	switch {
	case ending == "expired":
		return line{ID: r.ID, Result: object{"type": ending}}
	case ending == "no_credit":
		return errored("invalid_request_error", noCreditMessage)
	case ending == "own_limit":
		return errored("invalid_request_error", ownLimitMessage)
	case strings.HasSuffix(ending, "_error"):
		return errored(ending, "Failed.")
	case ending == "nonsense":
		ending, label.Topic = "end_turn", "meteorology"
	}
	f.bill[text]++
	content := []object{}
	if len(text)%2 == 1 { // the real service has both quirks
		content = append(content, object{"type": "thinking", "thinking": "", "signature": "s"})
		label.Topic = strings.ToUpper(label.Topic)
	}
	if said, _ := json.Marshal(label); ending != "refusal" {
		content = append(content, object{"type": "text", "text": string(said)})
	}
	return line{ID: r.ID, billed: text, Result: object{"type": "succeeded", "message": object{
		"type": "message", "role": "assistant", "model": r.Params.Model, "content": content, "stop_reason": ending,
		"usage": f.usage,
	}}}
}
