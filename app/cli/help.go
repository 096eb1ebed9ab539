package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// addHelp replaces cobra's English help. Commands and flags hold the ids of their messages until help is asked for,
// since --lang is not known when they are made.
func (c *console) addHelp(root *cobra.Command, group string) {
	root.PersistentFlags().BoolP("help", "h", false, "help.tanda.help")
	root.Flags().BoolP("version", "v", false, "help.tanda.version")
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.GroupID == "" {
			cmd.GroupID, cmd.Short, cmd.Long = group, "help."+cmd.Name()+".short", ""
		}
	}
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		translate(root, c.lang)
		writeHelp(c.stdout, cmd, c.lang)
	})
}

// translate puts sentences in place of the ids, in a command and all below it.
func translate(cmd *cobra.Command, language words.Language) {
	cmd.Short, cmd.Long = language.Say(cmd.Short, nil), language.Say(cmd.Long, shop.Facts{"Fields": fieldNames})
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		flag.Usage = language.Say(flag.Usage, shop.Facts{"Default": flag.DefValue, "ChunkRows": importer.DefaultChunkRows})
	})
	for _, below := range cmd.Commands() {
		translate(below, language)
	}
}

func writeHelp(out io.Writer, cmd *cobra.Command, language words.Language) {
	page := new(strings.Builder)
	section := func(title string, lines ...string) {
		if body := strings.Join(lines, "\n"); body != "" {
			fmt.Fprintf(page, "\n%s:\n%s\n", language.Say(title, nil), body)
		}
	}
	placeholders := placeholdersIn(language)
	cmd.DisableFlagsInUseLine = true

	fmt.Fprintln(page, cmp.Or(cmd.Long, cmd.Short))
	section("help.page.usage", "  "+placeholders.Replace(cmd.UseLine()))
	section("help.page.examples", placeholders.Replace(cmd.Example))
	for _, group := range cmd.Groups() {
		section(group.Title, commandLines(cmd, group.ID)...)
	}
	section("help.page.commands", commandLines(cmd, "")...)
	section("help.page.flags", flagLines(cmd.LocalFlags(), placeholders)...)
	section("help.page.global_flags", flagLines(cmd.InheritedFlags(), placeholders)...)
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(page, "\n%s\n", language.Say("help.page.more", shop.Facts{"Path": cmd.CommandPath()}))
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	_, _ = io.WriteString(aligned, page.String()) // cobra takes no error from help
	_ = aligned.Flush()
}

func commandLines(parent *cobra.Command, group string) (lines []string) {
	for _, cmd := range parent.Commands() {
		if cmd.GroupID == group && !cmd.Hidden {
			lines = append(lines, fmt.Sprintf("  %-*s %s", cmd.NamePadding(), cmd.Name(), cmd.Short))
		}
	}
	return lines
}

func flagLines(flags *pflag.FlagSet, placeholders *strings.Replacer) (lines []string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		lines = append(lines, fmt.Sprintf("  --%s %s\t%s", flag.Name, placeholders.Replace(value), usage))
	})
	return lines
}

// placeholdersIn translates the words in capitals that stand for what is to be typed, such as FILE.
func placeholdersIn(language words.Language) *strings.Replacer {
	var pairs []string
	translated := strings.Fields(language.Say("help.page.placeholders", nil))
	for i, word := range strings.Fields(words.English.Say("help.page.placeholders", nil)) {
		pairs = append(pairs, word, translated[i])
	}
	return strings.NewReplacer(pairs...)
}
