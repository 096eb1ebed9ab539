package cli

import (
	"context"
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func estimateCommand(c *console) *cobra.Command {
	var scope labeler.Scope
	var tokens labeler.Tokens
	command := &cobra.Command{
		Use:   "estimate",
		Short: "help.estimate.short",
		Args:  cobra.NoArgs,
		RunE: c.withLabeler(func(ctx context.Context, l *labeler.Labeler) error {
			estimate, err := l.Estimate(ctx, scope, tokens)
			if err != nil {
				return err
			}
			return c.print(estimate, c.estimateLines(estimate)...)
		}),
	}
	flags := command.Flags()
	flags.Float64Var(&tokens.Input, "input-tokens", 0, "help.estimate.input_tokens")
	flags.Float64Var(&tokens.Output, "output-tokens", 0, "help.estimate.output_tokens")
	flags.IntVar(&scope.Limit, "limit", 0, "help.estimate.limit")
	flags.BoolVar(&scope.Relabel, "relabel", false, "help.estimate.relabel")
	return command
}

func (c *console) estimateLines(estimate labeler.Estimate) []string {
	if estimate.Requests == 0 {
		return []string{c.lang.Say("claude.nothing_to_send", nil)}
	}
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(columns, c.lang.Say("claude.estimate_columns", nil)) // a Builder takes any write
	for _, cost := range estimate.Models {
		pesos := words.Money(int64(math.Ceil(cost.BatchUSD * estimate.PesosPerUSD * 100)))
		_, _ = fmt.Fprintln(columns, strings.Join([]string{
			cost.ID, words.USD(cost.StandardUSD), words.USD(cost.BatchUSD), pesos, words.USD(cost.CeilingUSD),
			c.lang.Say("claude.basis."+string(cost.Basis), nil),
		}, "\t"))
	}
	_ = columns.Flush()
	return []string{
		c.lang.Say("claude.estimate", shop.Facts{"Comments": estimate.Comments, "Requests": estimate.Requests, "AsOf": estimate.PricesAsOf}),
		"", table.String(), c.budgetLine(estimate.Budget),
	}
}
