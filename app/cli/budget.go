package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

func budgetCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "budget",
		Short: "help.budget.short",
		Args:  cobra.NoArgs,
	}
	flags := command.Flags()
	monthly := flags.Float64("monthly-usd", 0, "help.budget.monthly_usd")
	autoSend := flags.Bool("auto-send", false, "help.budget.auto_send")

	command.RunE = c.withLabeler(func(ctx context.Context, l *labeler.Labeler) error {
		budget, err := l.Budget(ctx)
		if err != nil {
			return err
		}
		limits := budget.Limits
		if flags.Changed("monthly-usd") {
			limits.MonthlyUSD = *monthly
		}
		if flags.Changed("auto-send") {
			limits.AutoSend = *autoSend
		}
		if limits != budget.Limits {
			if err := l.SetLimits(ctx, limits); err != nil {
				return err
			}
			budget, err = l.Budget(ctx)
			if err != nil {
				return err
			}
		}
		return c.print(budget, c.budgetLine(budget), c.lang.Say("claude.auto_send", shop.Facts{"On": budget.AutoSend}))
	})
	return command
}

func (c *console) budgetLine(b labeler.Budget) string {
	return c.lang.Say("claude.budget", shop.Facts{
		"Month": b.Month, "Monthly": b.MonthlyUSD, "Spent": b.SpentUSD, "Reserved": b.ReservedUSD, "Left": b.LeftUSD,
	})
}
