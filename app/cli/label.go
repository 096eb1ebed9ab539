package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func labelCommand(c *console) *cobra.Command {
	var order shop.OrderName
	var correction shop.Correction
	cmd := &cobra.Command{
		Use:   "label --order ID --topic TOPIC --tone TONE",
		Short: "help.label.short",
		Args:  cobra.MatchAll(cobra.NoArgs, func(cmd *cobra.Command, _ []string) error { return cmd.ValidateRequiredFlags() }),
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) (err error) {
			if _, err := time.Parse(time.DateOnly, order.Date); err != nil && order.Date != "" {
				return shop.Fail(shop.Usage, "correction.bad_date", nil)
			}
			order.Number = strings.TrimSpace(order.Number)
			correction.Line, err = db.Corrections().CommentOf(ctx, order)
			if err != nil {
				return err
			}
			if _, err := db.Corrections().Correct(ctx, correction); err != nil {
				return err
			}
			facts := shop.Facts{"Topic": correction.Topic, "Tone": correction.Tone}
			line := c.lang.Say("correction.saved", facts)
			if correction.AllEqual {
				line = c.lang.Say("correction.saved_for_equal", facts)
			}
			return c.print(map[string]any{
				"order_id": order.Number, "topic": correction.Topic, "tone": correction.Tone, "all_equal": correction.AllEqual,
			}, line)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&order.Number, "order", "", "help.label.order")
	flags.StringVar(&order.Source, "source", "", "help.label.source")
	flags.StringVar(&order.Branch, "branch", "", "help.label.branch")
	flags.StringVar(&order.Date, "date", "", "help.label.date")
	flags.StringVar(&correction.Topic, "topic", "", "help.label.topic")
	flags.Var(oneOf(&correction.Tone, shop.Tones...), "tone", "help.label.tone")
	flags.BoolVar(&correction.AllEqual, "all-equal", false, "help.label.all_equal")
	for _, name := range []string{"order", "topic", "tone"} {
		_ = cmd.MarkFlagRequired(name) // fails only for an unknown flag
	}
	return cmd
}
