package cli

import (
	"context"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"tanda/backend/fixes"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func fixesCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "fixes",
		Short: "List what was done about problems, and whether it worked",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			outcomes, err := fixes.List(ctx, db, insights.New(db), c.lang)
			if err != nil {
				return err
			}
			var lines []string
			for _, outcome := range outcomes {
				lines = append(lines, c.fixLines(outcome)...)
			}
			if len(lines) == 0 {
				lines = []string{c.lang.Say("fixes.none", nil)}
			}
			return c.print(map[string]any{"fixes": outcomes}, lines...)
		}),
	}
	command.AddCommand(addFixCommand(c), removeFixCommand(c))
	return command
}

func addFixCommand(c *console) *cobra.Command {
	var fix shop.Fix
	command := &cobra.Command{
		Use:   "add --problem KEY --date DATE",
		Short: "Note that a problem was fixed",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			added, err := fixes.Add(ctx, db, fix)
			if err != nil {
				return err
			}
			outcomes, err := fixes.List(ctx, db, insights.New(db), c.lang)
			if err != nil {
				return err
			}
			i := slices.IndexFunc(outcomes, func(o fixes.Outcome) bool { return o.ID == added.ID })
			if i < 0 { // another process has just removed it
				return shop.Fail(shop.NotFound, "fixes.unknown", nil)
			}
			return c.print(outcomes[i], c.fixLines(outcomes[i])...)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&fix.Problem, "problem", "", "the problem's `KEY`, as \"tanda problems\" gives it")
	flags.StringVar(&fix.Date, "date", "", "the `DATE` on which the fix began, as 2026-03-01")
	flags.StringVar(&fix.Note, "note", "", "a `TEXT` that says what was done")
	return command
}

func removeFixCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID",
		Short: "Remove a fix",
		Args:  cobra.ExactArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			id, _ := strconv.ParseInt(args[0], 10, 64) // what is no number names no fix
			removed, err := db.Fixes().Remove(ctx, id)
			if err != nil {
				return err
			}
			return c.print(removed, c.lang.Say("fixes.removed", shop.Facts{"Date": removed.Date}))
		}),
	}
}

func (c *console) fixLines(o fixes.Outcome) []string {
	return []string{
		c.lang.Say("fixes.line", shop.Facts{"ID": o.ID, "Name": o.Name, "Date": o.Date, "Note": o.Note}),
		"   " + o.Title + ". " + o.Sentence,
	}
}
