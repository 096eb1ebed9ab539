package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/outfile"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func reportCommand(c *console) *cobra.Command {
	var (
		filter     insights.Filter
		month, out string
	)
	cmd := &cobra.Command{
		Use:   "report --out FILE",
		Short: "Write a month's summary as one printable HTML page",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			if out == "" {
				return shop.Fail(shop.Usage, "export.needs_out", nil)
			}
			report, err := export.Selection{DB: db, Insights: insights.New(db), Filter: filter, Language: c.lang}.Report(ctx, month)
			if err != nil {
				return err
			}
			if err := outfile.Write(out, db.Folder(), report.Write); err != nil {
				return err
			}
			return c.print(map[string]any{"file": out, "month": report.Month},
				c.lang.Say("report.written", shop.Facts{"File": out, "Month": report.Month}))
		}),
	}
	cmd.Flags().Var(dateFlag{&month, "2006-01"}, "month", "the month (default: the latest with orders)")
	cmd.Flags().StringVar(&out, "out", "", "the `FILE` to write")
	salesFilters(cmd.Flags(), &filter)
	return cmd
}
