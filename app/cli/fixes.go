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
		Short: "help.fixes.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			assessments, err := fixes.List(ctx, db, insights.New(db), c.lang)
			if err != nil {
				return err
			}
			var lines []string
			for _, assessment := range assessments {
				lines = append(lines, c.fixLines(assessment)...)
			}
			if len(lines) == 0 {
				lines = []string{c.lang.Say("fixes.none", nil)}
			}
			return c.print(map[string]any{"fixes": assessments}, lines...)
		}),
	}
	command.AddCommand(addFixCommand(c), removeFixCommand(c))
	return command
}

func addFixCommand(c *console) *cobra.Command {
	var fix shop.Fix
	command := &cobra.Command{
		Use:   "add --problem KEY --date DATE",
		Short: "help.fixes_add.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			added, err := fixes.Add(ctx, db, fix)
			if err != nil {
				return err
			}
			assessments, err := fixes.List(ctx, db, insights.New(db), c.lang)
			if err != nil {
				return err
			}
			i := slices.IndexFunc(assessments, func(a fixes.Assessment) bool { return a.ID == added.ID })
			if i < 0 { // another process has just removed it
				return shop.Fail(shop.NotFound, "fixes.unknown", nil)
			}
			return c.print(assessments[i], c.fixLines(assessments[i])...)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&fix.Problem, "problem", "", "help.fixes_add.problem")
	flags.StringVar(&fix.Date, "date", "", "help.fixes_add.date")
	flags.StringVar(&fix.Note, "note", "", "help.fixes_add.note")
	return command
}

func removeFixCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID",
		Short: "help.fixes_remove.short",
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

func (c *console) fixLines(a fixes.Assessment) []string {
	return []string{
		c.lang.Say("fixes.line", shop.Facts{"ID": a.ID, "Name": a.Name, "Date": a.Date, "Note": a.Note}),
		"   " + a.Title + ". " + a.Sentence,
	}
}
