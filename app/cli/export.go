package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func exportCommand(c *console) *cobra.Command {
	format, out := "jsonl", ""
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write the stored lines, in a stable order",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			write := func(w io.Writer) (int, error) {
				buffered := bufio.NewWriter(w)
				lines, err := insights.WriteJSONLines(ctx, db, buffered)
				return lines, errors.Join(err, buffered.Flush())
			}
			if out == "" && c.json {
				return shop.Fail(shop.Usage, "export.needs_out", nil)
			}
			if out == "" {
				_, err := write(c.stdout)
				return err
			}
			file, err := os.Create(out)
			if err != nil {
				return shop.Fail(shop.CannotWrite, "export.cannot_write", shop.Facts{"File": out}).Because(err)
			}
			lines, err := write(file)
			if err := errors.Join(err, file.Close()); err != nil {
				return err
			}
			return c.print(map[string]any{"file": out, "lines": lines}, c.lang.Say("export.written", shop.Facts{"File": out, "Count": lines}))
		}),
	}
	cmd.Flags().Var(oneOf(&format, "jsonl"), "format", "the format to write")
	cmd.Flags().StringVar(&out, "out", "", "the file to write (default: standard output)")
	return cmd
}
