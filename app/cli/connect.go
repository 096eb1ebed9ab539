package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func connectCommand(c *console) *cobra.Command {
	var (
		request importRequest
		keyFile string
	)
	cmd := &cobra.Command{
		Use:     "connect LINK",
		Short:   "help.connect.short",
		Long:    "help.connect.long",
		Example: "  tanda connect 'https://docs.google.com/spreadsheets/d/…/edit'\n  tanda connect LINK --credentials cuenta.json",
		Args:    cobra.ExactArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			sheet, err := runner.DownloadSheet(ctx, db, args[0], keyFile)
			switch {
			case ctx.Err() != nil:
				return shop.Fail(shop.Refused, "connection.stopped", nil)
			case err != nil:
				return err
			case sheet.SharedByLink():
				c.note(c.lang.Say("connection.shared", nil))
			}
			if request.dryRun {
				return c.printPreview(importer.New(db).Preview(ctx, sheet, request.options))
			}
			request.run.Progress = c.progressBar()
			return c.runImport(ctx, db, func(ctx context.Context) (shop.Import, error) {
				return runner.Connect(ctx, db, sheet, request.options, request.run)
			})
		}),
	}
	request.addFlags(cmd.Flags())
	cmd.Flags().StringVar(&keyFile, "credentials", "", "help.connect.credentials")
	return cmd
}
