package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/keychain"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

var tickMessages = map[runner.State]string{runner.Worked: "tick.worked", runner.Idle: "tick.idle", runner.Busy: "tick.busy"}

func tickCommand(c *console) *cobra.Command {
	var (
		bounds    runner.Bounds
		scheduled bool
	)
	cmd := &cobra.Command{
		Use:   "tick",
		Short: "help.tick.short",
		Long:  "help.tick.long",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			if bounds.For <= 0 {
				return shop.Fail(shop.Usage, "tick.bad_duration", nil)
			}
			record, err := runner.Tick(ctx, db, &keychain.Keychain{}, bounds, scheduled)
			if err := cmp.Or(err, c.announce(context.WithoutCancel(ctx), db)); err != nil {
				return err
			}
			return c.print(record, c.lang.Say(tickMessages[record.State], nil))
		}),
	}
	flags := cmd.Flags()
	flags.Var(atLeast(&bounds.MaxChunks, 0), "max-chunks", "help.tick.max_chunks")
	flags.DurationVar(&bounds.For, "for", time.Minute, "help.tick.for")
	flags.BoolVar(&scheduled, "scheduled", false, "help.tick.scheduled")
	flags.Lookup("scheduled").Hidden = true
	return cmd
}
