package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
)

func problemsCommand(c *console) *cobra.Command {
	var filter insights.Filter
	cmd := &cobra.Command{
		Use:   "problems",
		Short: "help.problems.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			ranked, err := insights.New(db).Problems(ctx, filter, c.lang)
			if err != nil {
				return err
			}
			return c.printProblems(ranked)
		}),
	}
	flags := cmd.Flags()
	commentFilters(flags, &filter)
	flags.StringVar(&filter.Topic, "topic", "", "help.problems.topic")
	flags.Var(oneOf(&filter.Tone, shop.Tones...), "tone", "help.problems.tone")
	return cmd
}

func (c *console) printProblems(ranked []insights.RankedProblem) error {
	if len(ranked) == 0 {
		return c.print(map[string]any{"problems": []insights.RankedProblem{}}, c.lang.Say("ranking.none", nil))
	}
	const indent = "   "
	var lines []string
	for i, p := range ranked {
		name := p.Name
		if p.Urgent {
			name += " (" + c.lang.Say("ranking.urgent", nil) + ")"
		}
		facts := []string{p.Sentence}
		for _, cluster := range p.Clusters {
			facts = append(facts, cluster.Title)
		}
		if p.Trend != nil {
			facts = append(facts, p.Trend.Title)
		}
		if p.Stars != nil {
			facts = append(facts, p.Stars.Title)
		}
		lines = append(lines, fmt.Sprintf("%d. %s [%s]: %s", i+1, name, p.Key, strings.Join(facts, " · ")))
		for _, quote := range p.Quotes {
			lines = append(lines, indent+strings.Join(strings.Fields("“"+quote.Text+"” "+quote.Date), " "))
		}
		if p.Advice != "" {
			lines = append(lines, indent+p.Advice)
		}
	}
	return c.print(map[string]any{"problems": ranked}, lines...)
}
