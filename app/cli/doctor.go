package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/doctor"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// checkup is one run of the command, with its flags.
type checkup struct {
	*console
	model          string
	yes, again     bool
	patience, poll time.Duration
}

func doctorCommand(c *console) *cobra.Command {
	run := checkup{console: c}
	command := &cobra.Command{
		Use:     "doctor",
		Short:   "help.doctor.short",
		Long:    "help.doctor.long",
		Example: "  tanda doctor\n  tanda doctor --yes --for 1h",
		Args:    cobra.NoArgs,
		RunE:    c.withData(func(ctx context.Context, db *store.DB, _ []string) error { return run.examine(ctx, db) }),
	}
	flags := command.Flags()
	flags.BoolVar(&run.yes, "yes", false, "help.doctor.yes")
	flags.BoolVar(&run.again, "again", false, "help.doctor.again")
	flags.StringVar(&run.model, "model", "", "help.doctor.model")
	flags.DurationVar(&run.patience, "for", 5*time.Minute, "help.doctor.for")
	flags.DurationVar(&run.poll, "poll", 10*time.Second, "help.doctor.poll")
	return command
}

func (c checkup) examine(ctx context.Context, db *store.DB) error {
	if c.poll <= 0 {
		return shop.Fail(shop.Usage, "claude.bad_poll", nil)
	}
	keys := &keychain.Keychain{}
	d := doctor.Doctor{DB: db, Keys: keys, Labeler: labeler.New(db, keys), Language: c.lang, Model: c.model}
	if err := d.Labeler.CheckModel(ctx, c.model); err != nil {
		return err
	}
	batch, results := d.Run(ctx)
	if ctx.Err() != nil {
		return c.stopped()
	}
	c.show(results...) // before the question, and the wait

	var declined bool
	if offer := batch.Offer; offer != nil && (c.again || !offer.Again) {
		if declined = !c.agrees(*offer); !declined {
			batch = d.SendProbe(ctx, *offer)
		}
	}
	if ctx.Err() != nil && batch.Outcome == doctor.Failed {
		return c.stopped()
	}
	batch = c.await(ctx, d, batch)
	c.show(batch)
	return c.conclude(append(results, batch), batch, declined)
}

// stopped gives no results, since a test that Ctrl-C cut short only seems to have failed.
func (c checkup) stopped() error {
	return c.print(map[string]any{"ok": false, "tests": []doctor.TestResult{}}, c.lang.Say("doctor.stopped", nil))
}

func (c checkup) agrees(offer labeler.ProbeOffer) bool {
	c.note(c.lang.Say("doctor.offer", shop.Facts{"Model": offer.Name, "Text": offer.Text, "Estimate": offer.EstimateUSD, "Ceiling": offer.CeilingUSD}))
	return c.yes || c.confirm(c.lang.Say("doctor.ask", nil))
}

// await follows a probe until it ends, patience runs out or she stops it.
func (c checkup) await(ctx context.Context, d doctor.Doctor, batch doctor.TestResult) doctor.TestResult {
	if batch.Outcome != doctor.Waiting || c.patience <= 0 {
		return batch
	}
	c.note(c.lang.Say("doctor.waiting", nil))
	giveUp := time.After(c.patience)
	for batch.Outcome == doctor.Waiting {
		select {
		case <-ctx.Done():
			return batch
		case <-giveUp:
			return batch
		case <-time.After(c.poll):
			batch = d.FollowProbe(ctx)
		}
	}
	return batch
}

func (c checkup) show(results ...doctor.TestResult) {
	if c.json {
		return
	}
	for _, result := range results {
		outcome := c.lang.Say("doctor.outcome."+string(result.Outcome), nil)
		fmt.Fprint(c.stdout, printable(fmt.Sprintf("%-10s %s. %s\n", outcome, result.Title, result.Message)))
	}
}

func (c checkup) conclude(results []doctor.TestResult, batch doctor.TestResult, declined bool) error {
	has := func(outcome doctor.TestOutcome) bool {
		return slices.ContainsFunc(results, func(r doctor.TestResult) bool { return r.Outcome == outcome })
	}
	object := map[string]any{"ok": !has(doctor.Failed) && !declined && batch.Outcome == doctor.Passed, "tests": results}
	switch {
	case has(doctor.Failed):
		resend := batch.Outcome == doctor.Failed && batch.Offer != nil && batch.Offer.Again
		return resultFailure{shop.Fail(shop.CheckFailed, "doctor.failed", shop.Facts{"Again": resend}), object}
	case declined:
		return resultFailure{shop.Fail(shop.ConsentNeeded, "doctor.consent_needed", nil), object}
	case has(doctor.Waiting):
		return c.print(object, c.lang.Say("doctor.come_back", nil))
	case has(doctor.Warning):
		return c.print(object, c.lang.Say("doctor.warnings", nil))
	}
	return c.print(object, c.lang.Say("doctor.all_well", nil))
}
