package api

import (
	"context"

	"tanda/backend/labeler"
	"tanda/backend/runner"
)

// OutgoingRequest asks for a page of the exact text that would leave.
type OutgoingRequest struct {
	Page
	Scope labeler.Scope `json:"scope"`
}

// BatchID names a batch.
type BatchID struct {
	Batch int64 `json:"batch"`
}

// NewPrice is the estimate of an overrun, as she saw it.
type NewPrice struct {
	ShownUSD float64 `json:"shown_usd"`
}

// ClaudeStatus is the state of the work with Claude. The app moves it on by itself; claude/refresh does so at once.
type ClaudeStatus struct {
	labeler.Progress
	labeler.Activity
	Sending   labeler.Sending `json:"sending"`
	Failure   *Failure        `json:"failure"`    // of the latest step of sending or collecting
	WhyFailed *Failure        `json:"why_failed"` // of the failed texts, if there are any
}

type claudeRoutes struct {
	folders     *folders
	preferences *preferences
}

func (c claudeRoutes) register(r routes) {
	handle(r, "claude/estimate", inShown(c.folders, c.estimate))
	handle(r, "claude/outgoing", inShown(c.folders, c.outgoing))
	handle(r, "claude/consent", inShown(c.folders, c.consent))
	handle(r, "claude/queue", inShown(c.folders, c.queue))
	handle(r, "claude/accept", inShown(c.folders, c.accept))
	handle(r, "claude/status", inShown(c.folders, c.status))
	handle(r, "claude/refresh", inShown(c.folders, c.refresh))
	handle(r, "claude/continue", inShown(c.folders, c.proceed))
	handle(r, "claude/resend", inShown(c.folders, c.resend))
	handle(r, "claude/cancel", inShown(c.folders, c.cancel))
}

func (claudeRoutes) estimate(ctx context.Context, shown *folder, scope labeler.Scope) (labeler.Estimate, error) {
	return shown.labelling.Estimate(ctx, scope, labeler.Tokens{})
}

func (claudeRoutes) outgoing(ctx context.Context, shown *folder, request OutgoingRequest) (labeler.Outgoing, error) {
	offset, limit := request.bounded()
	return shown.labelling.Outgoing(ctx, request.Scope, offset, limit)
}

func (c claudeRoutes) status(ctx context.Context, shown *folder, _ None) (ClaudeStatus, error) {
	progress, err := shown.labelling.Progress(ctx)
	language := c.preferences.language()
	status := ClaudeStatus{Progress: progress, Sending: shown.labelling.Sending(), Failure: explain(shown.labelling.lastFailure(), language)}
	status.Activity = progress.Activity(status.Sending, status.Failure != nil)
	if progress.Failed > 0 {
		status.WhyFailed = explain(progress.WhyFailed(), language)
	}
	return status, err
}

// queue is consent that does not wait for the sending, so that the screen can show it and she can cancel it.
func (c claudeRoutes) queue(ctx context.Context, shown *folder, job labeler.Job) (ClaudeStatus, error) {
	if err := shown.labelling.Consent(ctx, job); err != nil {
		return ClaudeStatus{}, err
	}
	shown.labelling.forgetFailure()
	return c.status(ctx, shown, None{})
}

func (c claudeRoutes) accept(ctx context.Context, shown *folder, price NewPrice) (ClaudeStatus, error) {
	return c.step(ctx, shown, shown.labelling.AcceptOverrun(ctx, price.ShownUSD))
}

func (c claudeRoutes) consent(ctx context.Context, shown *folder, job labeler.Job) (ClaudeStatus, error) {
	return c.step(ctx, shown, shown.labelling.Consent(ctx, job))
}

func (c claudeRoutes) refresh(ctx context.Context, shown *folder, _ None) (ClaudeStatus, error) {
	return c.step(ctx, shown, nil)
}

func (c claudeRoutes) proceed(ctx context.Context, shown *folder, _ None) (ClaudeStatus, error) {
	return c.step(ctx, shown, shown.labelling.Continue(ctx))
}

func (c claudeRoutes) resend(ctx context.Context, shown *folder, request BatchID) (ClaudeStatus, error) {
	return c.step(ctx, shown, shown.labelling.Resend(ctx, request.Batch))
}

func (c claudeRoutes) cancel(ctx context.Context, shown *folder, _ None) (ClaudeStatus, error) {
	_, err := shown.labelling.Cancel(ctx)
	return c.step(ctx, shown, err)
}

// step acts at once on what she has just asked for, unless that was refused.
func (c claudeRoutes) step(ctx context.Context, shown *folder, refusal error) (ClaudeStatus, error) {
	if refusal != nil {
		return ClaudeStatus{}, refusal
	}
	_, _ = shown.label(ctx, runner.LabelNow) // the status carries its failure
	return c.status(ctx, shown, None{})
}
