package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/insights"
	"tanda/backend/runner"
	"tanda/backend/store"
)

// withUrgentAlerts makes a command that changes comments or labels end by updating the urgent alerts.
// A failure there is only noted, since the command has printed its result and the next tick catches up.
func (c *console) withUrgentAlerts(command *cobra.Command) *cobra.Command {
	update := c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
		if err := runner.UpdateUrgentAlerts(ctx, db, insights.New(db)); err != nil {
			return err
		}
		return c.announce(ctx, db)
	})
	command.PostRun = func(cmd *cobra.Command, args []string) {
		if err := update(cmd, args); err != nil && cmd.Context().Err() == nil {
			c.note(c.lang.Explain(err))
		}
	}
	return command
}
