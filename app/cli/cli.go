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
	root.SetArgs(args)
	accepted := false
	root.PersistentPreRun = func(*cobra.Command, []string) { accepted = true }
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
	flags.StringVar(&c.folder, "data", os.Getenv("TANDA_DATA"), "keep the data in this `DIR`, else in TANDA_DATA, else in the user's application data")
	flags.BoolVar(&c.json, "json", false, "print one JSON object")
	flags.Var(oneOf(&c.lang, words.Spanish, words.English), "lang", "the language of messages")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
		}
		root.AddCommand(commands...)
	}
	group("Importing", importCommand(c), resumeCommand(c), sourcesCommand(c))
	group("Google Sheets", connectCommand(c), syncCommand(c), connectionsCommand(c), disconnectCommand(c))
	group("Looking", statusCommand(c), duplicatesCommand(c), checkCommand(c), cellsCommand(c), redactCommand(c))
	group("Classifying", estimateCommand(c), c.withUrgentAlerts(classifyCommand(c)), cancelCommand(c), budgetCommand(c), c.withUrgentAlerts(labelCommand(c)))
	group("Improving", problemsCommand(c), fixesCommand(c), customersCommand(c))
	group("Handing over", exportCommand(c), reportCommand(c))
	group("Keeping", c.withUrgentAlerts(undoCommand(c)), c.withUrgentAlerts(forgetCommand(c)), backupCommand(c), restoreCommand(c))
	group("Working unattended", watchCommand(c), webhookCommand(c), listenCommand(c), tickCommand(c), scheduleCommand(c))
	root.AddCommand(serveCommand(c))
	return root
}
