package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func watchCommand(c *console) *cobra.Command {
	var off bool
	cmd := &cobra.Command{
		Use:   "watch [DIR]",
		Short: "help.watch.short",
		Long:  "help.watch.long",
		Args:  cobra.MaximumNArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) (err error) {
			switch {
			case off && len(args) > 0:
				err = shop.Fail(shop.Usage, "tick.off_or_folder", nil)
			case off:
				err = runner.Unwatch(ctx, db)
			case len(args) > 0:
				err = runner.Watch(ctx, db, args[0])
			}
			if err != nil {
				return err
			}
			return c.printWatching(ctx, db)
		}),
	}
	cmd.Flags().BoolVar(&off, "off", false, "help.watch.off")
	return cmd
}

func (c *console) printWatching(ctx context.Context, db *store.DB) error {
	watching, err := runner.Watched(ctx, db)
	if err != nil {
		return err
	}
	last, err := runner.LastTick.Get(ctx, db)
	if err != nil {
		return err
	}
	lines := []string{c.lang.Say("watch.on", shop.Facts{"Folder": watching.Folder})}
	if watching.Folder == "" {
		lines[0] = c.lang.Say("watch.off", nil)
	} else if watching.Missing {
		lines[0] = c.lang.Explain(watching.WhyMissing())
	}
	if last != nil {
		lines = append(lines, c.lang.Say("tick.last", shop.Facts{"At": last.At.Local().Format(time.DateTime)}))
	}
	for _, held := range watching.Held {
		lines = append(lines, c.lang.Explain(held.Why()))
	}
	return c.print(struct {
		runner.Watching
		LastTick *runner.TickRecord `json:"last_tick"`
	}{watching, last}, lines...)
}
