package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/outfile"
	"tanda/backend/shop"
	"tanda/backend/store"
)

var exportFormats = []export.Format{export.JSONLines, export.CSV, export.Workbook}

func exportCommand(c *console) *cobra.Command {
	var (
		format export.Format
		filter insights.Filter
		out    string
	)
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write the stored lines, in a stable order",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			selection := export.Selection{DB: db, Insights: insights.New(db), Filter: filter, Language: c.lang}
			return c.export(ctx, selection, cmp.Or(format, formatOf(out)), out)
		}),
	}
	flags := cmd.Flags()
	flags.Var(oneOf(&format, exportFormats...), "format", "the format to write (default: by the file's extension, else jsonl)")
	flags.StringVar(&out, "out", "", "the `FILE` to write (default: standard output)")
	commentFilters(flags, &filter)
	// These two go by the main label, so that every line has the topic and tone that were asked for.
	flags.StringVar(&filter.MainTopic, "topic", "", "only comments whose main topic has this `KEY`")
	flags.Var(oneOf(&filter.MainTone, shop.Tones...), "tone", "only comments in this tone")
	return cmd
}

func commentFilters(flags *pflag.FlagSet, filter *insights.Filter) {
	flags.Var(dateFlag{&filter.From, time.DateOnly}, "from", "only from this day on")
	flags.Var(dateFlag{&filter.To, time.DateOnly}, "to", "only up to this day, inclusive")
	salesFilters(flags, filter)
	flags.StringVar(&filter.Problem, "problem", "", "only comments that name the problem with this `KEY`")
	flags.StringVar(&filter.Search, "search", "", "only comments with all these `WORDS`, in any case or accents")
}

func salesFilters(flags *pflag.FlagSet, filter *insights.Filter) {
	flags.StringVar(&filter.Source, "source", "", "only the source with this `NAME`")
	flags.StringVar(&filter.Branch, "branch", "", "only the branch with this `NAME`")
	flags.StringVar(&filter.Product, "product", "", "only the product with this `NAME`")
	flags.StringVar(&filter.Channel, "channel", "", "only the channel with this `NAME`")
	flags.Var(atLeast(&filter.Stars, 1), "stars", "only what is rated with this many stars, from 1 to 5")
}

func formatOf(path string) export.Format {
	format := export.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if slices.Contains(exportFormats, format) {
		return format
	}
	return export.JSONLines
}

func (c *console) export(ctx context.Context, selection export.Selection, format export.Format, out string) error {
	var lines int
	write := func(w io.Writer) (err error) {
		lines, err = selection.Write(ctx, w, format)
		return err
	}
	if out != "" {
		if err := outfile.Write(out, selection.DB.Folder(), write); err != nil {
			return err
		}
		return c.print(map[string]any{"file": out, "lines": lines}, c.lang.Say("export.written", shop.Facts{"File": out, "Count": lines}))
	}
	if c.json || format == export.Workbook && isTerminal(c.stdout) {
		return shop.Fail(shop.Usage, "export.needs_out", nil)
	}
	buffered := bufio.NewWriter(c.stdout)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// dateFlag takes a day or a month, written as its layout says.
type dateFlag struct {
	target *string
	layout string
}

func (d dateFlag) String() string { return *d.target }
func (d dateFlag) Type() string   { return "YYYY-MM-DD"[:len(d.layout)] }

func (d dateFlag) Set(value string) error {
	if _, err := time.Parse(d.layout, value); err != nil {
		return fmt.Errorf("want a real date, as %s", d.Type())
	}
	*d.target = value
	return nil
}
