package cli

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func customersCommand(c *console) *cobra.Command {
	var query insights.CustomerQuery
	var lapsed bool
	cmd := &cobra.Command{
		Use:   "customers [--lapsed]",
		Short: "help.customers.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			limit := 0
			if lapsed {
				limit = math.MaxInt
			}
			customers, err := insights.New(db).Customers(ctx, query, 0, limit, c.lang)
			if err != nil {
				return err
			}
			return c.print(customers, c.customerLines(customers)...)
		}),
	}
	cmd.Flags().BoolVar(&lapsed, "lapsed", false, "help.customers.lapsed")
	commentFilters(cmd.Flags(), &query.Filter)
	return cmd
}

func (c *console) customerLines(customers insights.Customers) []string {
	lines := []string{customers.Summary}
	for _, who := range customers.List {
		// The number stays out of the message, which would take a long one for a phone.
		lines = append(lines, strings.TrimSpace(who.LastOrder+"  "+c.lang.Say("customers.row", shop.Facts{
			"Date": who.LastDate, "Branch": who.Branch, "Orders": who.Orders, "Cents": who.MonthlyCents,
			"Every": who.EveryDays, "Silent": who.SilentDays,
		})))
		if who.Complained {
			lines = append(lines, "   “"+strings.Join(strings.Fields(who.Complaint), " ")+"”")
		}
	}
	lines = append(lines, "", customers.Rule)
	if comeback := customers.Comeback; comeback != nil {
		lines = append(lines, "", comeback.Title+". "+comeback.Sentence)
	}
	return lines
}
