package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// importRequest is what the flags of import and connect say.
type importRequest struct {
	options importer.Options
	run     importer.Run
	dryRun  bool
}

func (r *importRequest) addFlags(flags *pflag.FlagSet) {
	addReadingFlags(flags, &r.options)
	flags.BoolVar(&r.dryRun, "dry-run", false, "help.import.dry_run")
	flags.Var(atLeast(&r.options.ChunkRows, 1), "chunk-rows", "help.import.chunk_rows")
	flags.Var(atLeast(&r.run.MaxChunks, 0), "max-chunks", "help.import.max_chunks")
}

func importCommand(c *console) *cobra.Command {
	var request importRequest
	cmd := &cobra.Command{
		Use:     "import FILE",
		Short:   "help.import.short",
		Long:    "help.import.long",
		Example: "  tanda import pedidos.xlsx --dry-run\n  tanda import ventas.csv --map total=Importe --date-order dmy",
		Args:    cobra.ExactArgs(1),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) error {
			file := importer.OnDisk(args[0])
			if request.dryRun {
				return c.printPreview(importer.New(db).Preview(ctx, file, request.options))
			}
			request.run.Progress = c.progressBar()
			return c.runImport(ctx, db, func(ctx context.Context) (shop.Import, error) {
				return importer.New(db).Import(ctx, file, request.options, request.run)
			})
		}),
	}
	request.addFlags(cmd.Flags())
	return cmd
}

func resumeCommand(c *console) *cobra.Command {
	var (
		run      importer.Run
		password string
	)
	cmd := &cobra.Command{
		Use:   "resume",
		Short: "help.resume.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			run.Progress = c.progressBar()
			return c.runImport(ctx, db, func(ctx context.Context) (shop.Import, error) {
				return runner.Resume(ctx, db, password, run)
			})
		}),
	}
	cmd.Flags().StringVar(&password, "password", "", "help.import.password")
	cmd.Flags().Var(atLeast(&run.MaxChunks, 0), "max-chunks", "help.resume.max_chunks")
	return cmd
}

// runImport runs an import, announces its alerts and prints its receipt.
func (c *console) runImport(ctx context.Context, db *store.DB, run runner.ImportFunc) error {
	result, err := runner.ForCommand(db).Run(ctx, run)
	c.warnOf(result.Import.Doubts)
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // an import paused by Ctrl-C has a receipt too
	if err := cmp.Or(result.FollowUpErr, c.announce(ctx, db)); err != nil {
		c.note(c.lang.Explain(err)) // the import is stored, and the next run catches up
	}
	return c.printImport(ctx, db, result.Import)
}
