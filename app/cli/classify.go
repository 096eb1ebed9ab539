package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

// classification is one run of the command, with its flags.
type classification struct {
	*console
	job               labeler.Job
	yes, wait, resend bool
	local             bool
	poll              time.Duration
}

func classifyCommand(c *console) *cobra.Command {
	run := classification{console: c}
	command := &cobra.Command{
		Use:     "classify",
		Short:   "help.classify.short",
		Long:    "help.classify.long",
		Example: "  tanda classify --limit 100 --wait\n  tanda classify --yes --max-usd 1",
		Args:    cobra.NoArgs,
	}
	flags := command.Flags()
	flags.BoolVar(&run.yes, "yes", false, "help.classify.yes")
	flags.StringVar(&run.job.Model, "model", "", "help.classify.model")
	flags.IntVar(&run.job.Scope.Limit, "limit", 0, "help.classify.limit")
	flags.BoolVar(&run.job.Scope.Relabel, "relabel", false, "help.classify.relabel")
	flags.Float64Var(&run.job.MaxUSD.V, "max-usd", 0, "help.classify.max_usd")
	flags.BoolVar(&run.wait, "wait", false, "help.classify.wait")
	flags.DurationVar(&run.poll, "poll", time.Minute, "help.classify.poll")
	flags.BoolVar(&run.resend, "resend-uncertain", false, "help.classify.resend_uncertain")
	flags.BoolVar(&run.local, "local", false, "help.classify.local")

	command.RunE = c.withLabeler(func(ctx context.Context, l *labeler.Labeler) error {
		run.job.MaxUSD.Valid = flags.Changed("max-usd")
		switch {
		case run.local && slices.ContainsFunc([]string{"model", "limit", "resend-uncertain"}, flags.Changed):
			return shop.Fail(shop.Usage, "rules.only_for_claude", nil)
		case run.local:
			return run.applyRules(ctx, l)
		case flags.Changed("limit") && run.job.Scope.Limit < 1: // to the labeler, 0 means all
			return shop.Fail(shop.Usage, "claude.bad_count", nil)
		case run.poll <= 0:
			return shop.Fail(shop.Usage, "claude.bad_poll", nil)
		}
		return run.classify(ctx, l)
	})
	return command
}

func (c classification) applyRules(ctx context.Context, l *labeler.Labeler) error {
	labelled, err := l.ApplyRules(ctx)
	if err != nil {
		return err
	}
	line := c.lang.Say("rules.up_to_date", nil)
	if labelled > 0 {
		line = c.lang.Say("rules.labelled", shop.Facts{"Count": labelled})
	}
	return c.print(map[string]int{"labelled": labelled}, line)
}

func (c classification) classify(ctx context.Context, l *labeler.Labeler) error {
	// Collecting first frees the budget's reserve and brings real usage. What fails here fails again below.
	before, _ := l.Collect(ctx)
	if before.Halt == shop.HaltOverEstimate || before.Failed > 0 { // she should know before she agrees again
		c.note(c.lang.Explain(before.LeftUndone()))
	}
	estimate, err := l.Estimate(ctx, c.job.Scope, labeler.Tokens{})
	if err != nil {
		return err
	}
	c.job.Scope = estimate.Scope
	if !c.yes && !c.agrees(estimate, before) {
		return shop.Fail(shop.ConsentNeeded, "claude.consent_needed", nil)
	}
	if cost, listed := c.chosen(estimate); listed {
		c.job.ShownUSD = cost.BatchUSD
	}
	if err := l.Consent(ctx, c.job); err != nil {
		return err
	}
	options := labeler.FollowOptions{Report: c.reporter(), Slow: func() { c.note(c.lang.Say("claude.slow", nil)) }}
	if c.wait {
		options.Poll = c.poll
	}
	if c.resend {
		options.Resend = before.UnconfirmedBatches().Batches
	}
	progress, err := l.Follow(ctx, options)
	if shop.CodeOf(err) == shop.UncertainBatch {
		return c.withResendFlag(err)
	}
	if err != nil {
		return err
	}
	return c.print(progress, c.labellingLines(progress)...)
}

// chosen returns the cost with the job's model. Consent refuses a model that is not listed.
func (c classification) chosen(estimate labeler.Estimate) (_ labeler.CostEstimate, listed bool) {
	for _, cost := range estimate.Models {
		if cost.ID == c.job.Model || c.job.Model == "" {
			return cost, true
		}
	}
	return labeler.CostEstimate{}, false
}

// agrees shows the price and asks for each thing that needs her consent.
func (c classification) agrees(estimate labeler.Estimate, before labeler.Progress) bool {
	c.note(strings.Join(c.estimateLines(estimate), "\n"))
	if !isTerminal(c.stdin) {
		return false
	}
	if cost, listed := c.chosen(estimate); listed && estimate.Requests > 0 {
		if !c.confirm(c.lang.Say("claude.ask", shop.Facts{"Count": estimate.Requests, "Model": cost.Name, "Estimate": cost.BatchUSD})) {
			return false
		}
	}
	unconfirmed := before.UnconfirmedBatches()
	return !c.resend || unconfirmed.Texts == 0 ||
		c.confirm(c.lang.Say("claude.ask_again", shop.Facts{"Count": unconfirmed.Texts, "Twice": unconfirmed.TwiceUSD}))
}

// reporter tells of each change while waiting.
func (c classification) reporter() func(labeler.Progress, error) {
	var last string
	return func(p labeler.Progress, fault error) {
		line := c.lang.Say("claude.waiting", shop.Facts{"Labelled": p.Labelled, "InFlight": p.InFlight, "Queued": p.Queued})
		if fault != nil {
			line = c.lang.Say("claude.trying_again", shop.Facts{"Fault": c.lang.Explain(fault)})
		}
		if line != last {
			c.note(line)
		}
		last = line
	}
}

func (c *console) labellingLines(p labeler.Progress) []string {
	lines := []string{c.lang.Say("claude.progress", shop.Facts{"Labelled": p.Labelled, "Review": p.NeedsReview, "Spent": p.SpentUSD})}
	for _, batch := range slices.Backward(p.Batches) {
		if batch.State == shop.BatchRunning {
			lines = append(lines, c.lang.Say("claude.running", shop.Facts{
				"InFlight": p.InFlight, "Queued": p.Queued, "CollectBy": batch.CollectBy.Local().Format(time.DateOnly),
			}))
			break // the oldest has the earliest date
		}
	}
	if p.Queued > 0 && p.InFlight == 0 {
		lines = append(lines, c.lang.Say("claude.paused", shop.Facts{"Queued": p.Queued}))
	}
	if p.Failed > 0 {
		lines = append(lines, c.lang.Explain(p.WhyFailed()))
	}
	if p.Uncertain > 0 {
		lines = append(lines, c.lang.Explain(c.withResendFlag(p.UnconfirmedBatches().Failure())))
	}
	return lines
}

// withResendFlag adds how to resend an unconfirmed batch on the command line. The window has a button for it.
func (c *console) withResendFlag(failure error) error {
	return shop.Fail(shop.UncertainBatch, "claude.resend_flag", shop.Facts{"Doubt": c.lang.Explain(failure)})
}
