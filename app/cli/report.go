package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/fixes"
	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/outfile"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func reportCommand(c *console) *cobra.Command {
	var (
		filter                    insights.Filter
		week, month, quarter, out string
	)
	cmd := &cobra.Command{
		Use:   "report --out FILE",
		Short: "help.report.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			if out == "" {
				return shop.Fail(shop.Usage, "export.needs_out", nil)
			}
			selection := export.Selection{DB: db, Insights: insights.New(db), Filter: filter, Language: c.lang}
			fixed, err := fixes.ForExport(ctx, selection)
			if err != nil {
				return err
			}
			report, err := selection.Report(ctx, export.ReportOptions{Month: month, Quarter: quarter, Week: week, Fixes: fixed})
			if err != nil {
				return err
			}
			if err := outfile.Write(out, db.Folder(), report.Write); err != nil {
				return err
			}
			return c.print(map[string]any{"file": out, string(report.Unit()): report.Period()},
				c.lang.Say("report.written", shop.Facts{"File": out, "Period": report.Period()}))
		}),
	}
	cmd.Flags().Var(dateFlag{&month, "2006-01"}, "month", "help.report.month")
	cmd.Flags().StringVar(&quarter, "quarter", "", "help.report.quarter")
	cmd.Flags().StringVar(&week, "week", "", "help.report.week")
	cmd.Flags().StringVar(&out, "out", "", "help.report.out")
	salesFilters(cmd.Flags(), &filter)
	return cmd
}
