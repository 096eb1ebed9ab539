package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/store"
)

type status struct {
	shop.Totals
	store.LabelCounts
	UnfinishedImports int `json:"unfinished_imports"`
	Alerts            int `json:"alerts"`
}

func statusCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "help.status.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) (err error) {
			var s status
			s.Totals, err = db.Totals(ctx)
			if err != nil {
				return err
			}
			s.LabelCounts, err = db.Labels().Counts(ctx)
			if err != nil {
				return err
			}
			unfinished, found, err := db.Imports().Unfinished(ctx)
			if err != nil {
				return err
			}
			alerts, err := db.Alerts().Open(ctx)
			if err != nil {
				return err
			}
			s.Alerts = len(alerts)
			lines := []string{c.lang.Say("status.figures", shop.Facts{"Status": s})}
			if s.Reviews > 0 {
				lines = append(lines, c.lang.Say("status.reviews", shop.Facts{"Reviews": s.Reviews, "Rating": s.Rating.OrNil()}))
			}
			if found {
				s.UnfinishedImports = 1
				lines = append(lines, c.lang.Say("status.unfinished", shop.Facts{"Import": unfinished}))
			}
			for _, alert := range alerts {
				lines = append(lines, c.lang.Say("history.alert", shop.Facts{"Text": c.lang.Say(alert.Message, alert.Facts)}))
			}
			return c.print(s, lines...)
		}),
	}
}
