package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/outfile"
	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func duplicatesCommand(c *console) *cobra.Command {
	var (
		report string
		times  repeats.Times
	)
	cmd := &cobra.Command{
		Use:   "duplicates",
		Short: "help.duplicates.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			if err := repeats.Detect(ctx, db); err != nil {
				return err
			}
			found, err := repeats.Read(ctx, db)
			if err != nil {
				return err
			}
			lines := []string{c.lang.Say("repeats.found", shop.Facts{"Orders": found.Orders, "Extra": found.ExtraRows, "Customers": found.Customers})}
			if found.Undecided() > 0 {
				lines = append(lines, c.lang.Say("repeats.alert_suspects", shop.Facts{"Count": found.Undecided()}))
			}
			if len(found.Incidents) == 0 && report != "" {
				report, lines = "", append(lines, c.lang.Say("repeats.no_incident", nil))
			}
			if report != "" {
				if err := c.writeIncident(ctx, db, found.Incidents[0], times, report); err != nil {
					return err
				}
				lines = append(lines, c.lang.Say("repeats.written", shop.Facts{"File": report}))
			}
			return c.print(struct {
				repeats.Figures
				Incidents int    `json:"incidents"`
				Suspects  int    `json:"suspects"`
				Report    string `json:"report,omitempty"`
			}{found.Figures, len(found.Incidents), found.Undecided(), report}, lines...)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&report, "report", "", "help.duplicates.report")
	flags.StringVar(&times.Detected, "detected", "", "help.duplicates.detected")
	flags.StringVar(&times.Mitigated, "mitigated", "", "help.duplicates.mitigated")
	flags.StringVar(&times.Resolved, "resolved", "", "help.duplicates.resolved")
	return cmd
}

// writeIncident adds the given times to those that she gave before.
func (c *console) writeIncident(ctx context.Context, db *store.DB, incident repeats.Incident, given repeats.Times, path string) error {
	study, err := incident.Examine(ctx, db)
	if err != nil {
		return err
	}
	study.Times = repeats.Times{
		Detected:  cmp.Or(given.Detected, study.Times.Detected),
		Mitigated: cmp.Or(given.Mitigated, study.Times.Mitigated),
		Resolved:  cmp.Or(given.Resolved, study.Times.Resolved),
	}
	if err := incident.SetTimes(ctx, db, study.Times); err != nil {
		return err
	}
	return outfile.Write(path, db.Folder(), repeats.Report{IncidentAnalysis: study, Language: c.lang}.Write)
}
