package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func sourcesCommand(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "sources",
		Short: "help.sources.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			choices, err := insights.New(db).Choices(ctx)
			if err != nil {
				return err
			}
			lines := choices.Sources
			if len(lines) == 0 {
				lines = []string{c.lang.Say("places.no_sources", nil)}
			}
			return c.print(map[string]any{"sources": append([]string{}, choices.Sources...)}, lines...)
		}),
	}
	command.AddCommand(&cobra.Command{
		Use:   "rename NAME NEW_NAME",
		Short: "help.sources_rename.short",
		Args:  cobra.ExactArgs(2),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			name, err := importer.New(db).RenameSource(ctx, args[0], args[1])
			if err != nil {
				return err
			}
			return c.print(map[string]any{"source": name}, c.lang.Say("places.renamed", shop.Facts{"Source": name}))
		}),
	})
	return command
}
