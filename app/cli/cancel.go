package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

func cancelCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "cancel",
		Short: "help.cancel.short",
		Long:  "help.cancel.long",
		Args:  cobra.NoArgs,
		RunE: c.withLabeler(func(ctx context.Context, l *labeler.Labeler) error {
			progress, err := l.Cancel(ctx)
			if err != nil {
				return err
			}
			lines := []string{c.lang.Say("claude.cancelled", nil)}
			if slices.ContainsFunc(progress.Batches, func(b shop.Batch) bool { return b.State == shop.BatchUncertain }) {
				lines = append(lines, c.lang.Say("claude.cancelled_unconfirmed", nil))
			}
			return c.print(progress, append(lines, c.labellingLines(progress)...)...)
		}),
	}
}
