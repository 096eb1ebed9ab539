package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func undoCommand(c *console) *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "help.undo.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			undo, err := db.Imports().NextUndo(ctx)
			if err != nil {
				return err
			}
			plan := shop.Facts{"Plan": c.lang.Say("undo.plan", shop.Facts{"Undo": undo})}
			if !yes && !c.confirm(c.lang.Say("undo.question", plan)) {
				return shop.Fail(shop.ConsentNeeded, "undo.consent", plan)
			}
			undo, err = db.Imports().Undo(ctx, undo.Import)
			if err != nil {
				return err
			}
			return c.print(undo, c.lang.Say("undo.done", shop.Facts{"Undo": undo}))
		}),
	}
	cmd.Flags().BoolVar(&yes, "yes", false, "help.undo.yes")
	return cmd
}
