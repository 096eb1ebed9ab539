package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func forgetCommand(c *console) *cobra.Command {
	var phone string
	var yes bool
	command := &cobra.Command{
		Use:   "forget --phone NUMBER",
		Short: "Erase a customer's comments and pseudonym for good; the sales stay",
		Args:  cobra.ArbitraryArgs, // the rest of a number typed without quotes, which a refusal would repeat
		RunE: c.withData(func(ctx context.Context, db *store.DB, rest []string) error {
			phone = strings.Join(append([]string{phone}, rest...), " ")
			if !yes {
				if err := c.askToForget(ctx, db, phone); err != nil {
					return err
				}
			}
			forgotten, err := keeping.Forget(ctx, db, phone)
			if err != nil {
				return err
			}
			return c.print(forgotten, c.forgottenLines(forgotten)...)
		}),
	}
	command.Flags().StringVar(&phone, "phone", "", "the customer's phone `NUMBER`, in any spelling")
	command.Flags().BoolVar(&yes, "yes", false, "erase without asking")
	return command
}

func (c *console) askToForget(ctx context.Context, db *store.DB, phone string) error {
	found, err := keeping.FindCustomer(ctx, db, phone)
	if err != nil {
		return err
	}
	facts := c.countFacts(found)
	if !c.confirm(c.lang.Say("forget.ask", facts)) {
		return shop.Fail(shop.ConsentNeeded, "forget.consent_needed", facts)
	}
	return nil
}

func (c *console) countFacts(found shop.CustomerCounts) shop.Facts {
	return shop.Facts{
		"Orders":   c.lang.Say("forget.orders", shop.Facts{"Count": found.Orders}),
		"Comments": c.lang.Say("forget.comments", shop.Facts{"Count": found.Comments}),
	}
}

func (c *console) forgottenLines(forgotten keeping.Forgotten) []string {
	lines := []string{c.lang.Say("forget.done", c.countFacts(forgotten.CustomerCounts))}
	if forgotten.Orders == 0 {
		lines[0] = c.lang.Say("forget.unknown", nil)
	}
	for _, name := range forgotten.DeletedCopies {
		lines = append(lines, c.lang.Say("forget.copy_deleted", shop.Facts{"Name": name}))
	}
	return append(lines, c.lang.Say("forget.only_in_text", nil), c.lang.Say("forget.elsewhere", nil))
}
