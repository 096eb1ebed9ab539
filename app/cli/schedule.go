package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/keeping"
	"tanda/backend/runner/schedule"
)

func scheduleCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:       "schedule [on|off]",
		Short:     "help.schedule.short",
		ValidArgs: []string{"on", "off"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := c.dataFolder()
			if err != nil {
				return err
			}
			if len(args) > 0 {
				if err := setSchedule(cmd.Context(), folder, args[0] == "on"); err != nil {
					return err
				}
			}
			on, err := schedule.IsOn(cmd.Context(), folder)
			if err != nil {
				return err
			}
			line := c.lang.Say("schedule.off", nil)
			if on {
				line = c.lang.Say("schedule.on", nil)
			}
			return c.print(map[string]bool{"on": on}, line)
		},
	}
}

// setSchedule turns on only a folder that opens, and turns off even one that is damaged or gone.
func setSchedule(ctx context.Context, folder string, on bool) error {
	if on {
		db, err := keeping.Open(ctx, folder)
		if err != nil {
			return err
		}
		if err := db.Close(); err != nil {
			return err
		}
	}
	return schedule.Set(ctx, folder, on)
}
