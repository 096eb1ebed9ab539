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
		Short: "help.export.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			selection := export.Selection{DB: db, Insights: insights.New(db), Filter: filter, Language: c.lang}
			return c.export(ctx, selection, cmp.Or(format, formatOf(out)), out)
		}),
	}
	flags := cmd.Flags()
	flags.Var(oneOf(&format, exportFormats...), "format", "help.export.format")
	flags.StringVar(&out, "out", "", "help.export.out")
	commentFilters(flags, &filter)
	// These two go by the main label, so that every line has the topic and tone that were asked for.
	flags.StringVar(&filter.MainTopic, "topic", "", "help.export.topic")
	flags.Var(oneOf(&filter.MainTone, shop.Tones...), "tone", "help.export.tone")
	return cmd
}

func commentFilters(flags *pflag.FlagSet, filter *insights.Filter) {
	flags.Var(dateFlag{&filter.From, time.DateOnly}, "from", "help.filter.from")
	flags.Var(dateFlag{&filter.To, time.DateOnly}, "to", "help.filter.to")
	salesFilters(flags, filter)
	flags.StringVar(&filter.Problem, "problem", "", "help.filter.problem")
	flags.StringVar(&filter.Search, "search", "", "help.filter.search")
}

func salesFilters(flags *pflag.FlagSet, filter *insights.Filter) {
	flags.StringVar(&filter.Source, "source", "", "help.filter.source")
	flags.StringVar(&filter.Branch, "branch", "", "help.filter.branch")
	flags.StringVar(&filter.Product, "product", "", "help.filter.product")
	flags.StringVar(&filter.Channel, "channel", "", "help.filter.channel")
	flags.Var(atLeast(&filter.Stars, 1), "stars", "help.filter.stars")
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
