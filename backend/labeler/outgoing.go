package labeler

import (
	"context"
	"encoding/json"

	"tanda/backend/claude"
)

// Outgoing is the exact text that would leave.
type Outgoing struct {
	Instructions string   `json:"instructions"`
	Schema       string   `json:"schema"`
	Comments     []string `json:"comments"` // one page
	Messages     []string `json:"messages"` // the same, each as its request holds it
	Total        int      `json:"total"`
}

// Outgoing returns what a scope would send, with one page of its texts.
func (l *Labeler) Outgoing(ctx context.Context, scope Scope, offset, count int) (Outgoing, error) {
	workload, err := l.workload(ctx, scope)
	if err != nil {
		return Outgoing{}, err
	}
	prompt, err := l.nextPrompt(ctx)
	if err != nil {
		return Outgoing{}, err
	}
	rest := workload.IDs[min(offset, workload.Texts):]
	comments, err := l.db.Labels().Bodies(ctx, rest[:min(count, len(rest))])
	if err != nil {
		return Outgoing{}, err
	}
	messages := make([]string, len(comments))
	for i, body := range comments {
		messages[i] = claude.Message(body)
	}
	schema, err := json.Marshal(claude.Schema(prompt))
	return Outgoing{
		Instructions: claude.Instructions(prompt), Schema: string(schema), Comments: comments, Messages: messages, Total: workload.Texts,
	}, err
}
