package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/labeler"
)

func cancelCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "cancel",
		Short: "Cancel the running batches and send nothing more",
		Long:  "Cancel the running batches, empty the queue and turn off --auto-send.\nWhat was already answered is still collected.",
		Args:  cobra.NoArgs,
		RunE: c.withLabeler(func(ctx context.Context, l *labeler.Labeler) error {
			progress, err := l.Cancel(ctx)
			if err != nil {
				return err
			}
			return c.print(progress, append([]string{c.lang.Say("claude.cancelled", nil)}, c.labellingLines(progress)...)...)
		}),
	}
}
