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
	var who keeping.Person
	var yes bool
	command := &cobra.Command{
		Use:   "forget --phone NUMBER | --name NAME",
		Short: "help.forget.short",
		Args:  cobra.ArbitraryArgs, // the rest of a number or a name typed without quotes, which a refusal would repeat
		RunE: c.withData(func(ctx context.Context, db *store.DB, rest []string) error {
			typed := &who.Phone
			if who.Name != "" {
				typed = &who.Name
			}
			*typed = strings.Join(append([]string{*typed}, rest...), " ")
			if !yes {
				if err := c.askToForget(ctx, db, who); err != nil {
					return err
				}
			}
			forgotten, err := keeping.Forget(ctx, db, who)
			if err != nil {
				return err
			}
			return c.print(forgotten, c.forgottenLines(who, forgotten)...)
		}),
	}
	command.Flags().StringVar(&who.Phone, "phone", "", "help.forget.phone")
	command.Flags().StringVar(&who.Name, "name", "", "help.forget.name")
	command.MarkFlagsMutuallyExclusive("phone", "name")
	command.Flags().BoolVar(&yes, "yes", false, "help.forget.yes")
	return command
}

func (c *console) askToForget(ctx context.Context, db *store.DB, who keeping.Person) error {
	found, err := keeping.FindCustomer(ctx, db, who)
	if err != nil {
		return err
	}
	facts := c.countFacts(found)
	if !c.confirm(c.lang.Say(forgetMessage(who, "ask"), facts)) {
		return shop.Fail(shop.ConsentNeeded, forgetMessage(who, "consent_needed"), facts)
	}
	return nil
}

func (c *console) countFacts(found shop.CustomerCounts) shop.Facts {
	return shop.Facts{
		"Orders":   c.lang.Say("forget.orders", shop.Facts{"Count": found.Orders}),
		"Reviews":  c.lang.Say("forget.reviews", shop.Facts{"Count": found.Reviews}),
		"Comments": c.lang.Say("forget.comments", shop.Facts{"Count": found.Comments}),
	}
}

// forgetMessage returns the id of a message that is worded one way for a phone and another for an author.
func forgetMessage(who keeping.Person, name string) string {
	if who.Name != "" {
		return "forget.author." + name
	}
	return "forget." + name
}

func (c *console) forgottenLines(who keeping.Person, forgotten keeping.Forgotten) []string {
	lines := []string{c.lang.Say(forgetMessage(who, "done"), c.countFacts(forgotten.CustomerCounts))}
	if forgotten.Orders+forgotten.Reviews == 0 {
		lines[0] = c.lang.Say(forgetMessage(who, "unknown"), nil)
	}
	for _, name := range forgotten.DeletedCopies {
		lines = append(lines, c.lang.Say("forget.copy_deleted", shop.Facts{"Name": name}))
	}
	return append(lines, c.lang.Say(forgetMessage(who, "only_in_text"), nil), c.lang.Say("forget.elsewhere", nil))
}
