// Package cli is the command line. Its names and JSON fields are a public interface.
package cli

import (
	"context"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// version is stamped in by build/package.
var version = "dev"

// Exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// Run carries out a command line and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	debug.SetGCPercent(65) // a fifth less memory at an import's peak, for a fortieth more time

	// The first Ctrl-C pauses the work; a second one ends the process.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	if isTerminal(stdout) {
		stdout = newTerminal(stdout)
	}
	c := &console{stdin: stdin, stdout: stdout, stderr: stderr}
	root := rootCommand(c)
	root.SetArgs(withoutActivation(args))
	accepted := false
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		accepted = true
		if cmd.Name() == cobra.ShellCompRequestCmd {
			translate(root, c.lang)
		}
	}
	err := root.ExecuteContext(ctx)
	if err == nil {
		return exitDone
	}
	if !accepted {
		c.json = slices.Contains(args, "--json") // parsing may have stopped before it
		err = shop.Fail(shop.Usage, "cli.usage", shop.Facts{"Detail": err.Error()})
	}
	c.fail(err)
	if shop.CodeOf(err) == shop.Usage {
		return exitUsage
	}
	return exitFailed
}

func rootCommand(c *console) *cobra.Command {
	root := windowCommand(c)
	root.Version = version
	root.SetVersionTemplate(`{{if .Flags.GetBool "json"}}{"version":"{{.Version}}"}{{else}}tanda version {{.Version}}{{end}}` + "\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)

	system, _ := locale.GetLocale() // none means Spanish
	c.lang = words.Nearest(system)
	flags := root.PersistentFlags()
	flags.StringVar(&c.folder, "data", os.Getenv("TANDA_DATA"), "help.tanda.data")
	flags.BoolVar(&c.json, "json", false, "help.tanda.json")
	flags.Var(oneOf(&c.lang, words.Spanish, words.English), "lang", "help.tanda.lang")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, command := range commands {
			command.GroupID = title
		}
		root.AddCommand(commands...)
	}
	group("help.group.importing", importCommand(c), resumeCommand(c), sourcesCommand(c))
	group("help.group.sheets", connectCommand(c), syncCommand(c), connectionsCommand(c), disconnectCommand(c))
	group("help.group.looking", statusCommand(c), duplicatesCommand(c), checkCommand(c), doctorCommand(c), cellsCommand(c), redactCommand(c))
	group("help.group.classifying", estimateCommand(c), c.withUrgentAlerts(classifyCommand(c)), cancelCommand(c), budgetCommand(c), c.withUrgentAlerts(labelCommand(c)))
	group("help.group.improving", problemsCommand(c), fixesCommand(c), customersCommand(c))
	group("help.group.handing_over", exportCommand(c), reportCommand(c))
	group("help.group.keeping", c.withUrgentAlerts(undoCommand(c)), c.withUrgentAlerts(forgetCommand(c)), backupCommand(c), restoreCommand(c))
	group("help.group.unattended", watchCommand(c), webhookCommand(c), listenCommand(c), tickCommand(c), scheduleCommand(c))
	group("help.group.rest", serveCommand(c))
	c.addHelp(root, "help.group.rest")
	return root
}
