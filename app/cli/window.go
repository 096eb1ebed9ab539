package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tanda/app/api"
	"tanda/app/window"
	"tanda/backend/shop"
	"tanda/frontend"
)

func windowCommand(c *console) *cobra.Command {
	cobra.MousetrapHelpText = "" // or on Windows a double click would only say that this is a command-line tool
	return &cobra.Command{
		Use:     "tanda [FILE...]",
		Short:   "help.tanda.short",
		Long:    "help.tanda.long",
		Example: "  tanda import pedidos.xlsx\n  tanda estimate\n  tanda classify --wait\n  tanda report --out resumen.html",
		Args:    cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := c.openWindow(cmd, args)
			if err != nil && c.mayBeFromDesktop(args) {
				window.ShowError(c.lang.Say("window.failed", nil), c.lang.Explain(err))
			}
			return err
		},
	}
}

func (c *console) openWindow(cmd *cobra.Command, args []string) error {
	paths, err := existingFiles(args)
	if err != nil {
		return err
	}
	config, err := c.appConfig(cmd)
	if err != nil {
		return err
	}
	config.Log = newLog(logFile{filepath.Join(config.Folder, window.LogName)})
	return window.Run(cmd.Context(), config, paths)
}

// mayBeFromDesktop reports whether a click could have started Tanda, so that nobody reads its standard error.
// A desktop passes only absolute paths, so a script with a mistyped command never waits at a message box.
func (c *console) mayBeFromDesktop(args []string) bool {
	return !c.json && !isTerminal(c.stderr) && !slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) })
}

// withoutActivation drops what Windows passes when she clicks a notification, so that the window opens.
// Wails registers the program with a "%1" that nothing fills in.
func withoutActivation(args []string) []string {
	if line := strings.Join(args, " "); line == "-Embedding" || line == "%1 -Embedding" {
		return []string{} // given nil, cobra would read os.Args
	}
	return args
}

// existingFiles gives absolute paths, since the window that gets them may have been started in another folder.
func existingFiles(args []string) (paths []string, _ error) {
	for _, arg := range args {
		if file, err := os.Stat(arg); err != nil || file.IsDir() {
			if filepath.IsAbs(arg) {
				return nil, shop.Fail(shop.Usage, "window.no_such_file", shop.Facts{"Path": arg})
			}
			return nil, shop.Fail(shop.Usage, "app.no_such_command", shop.Facts{"Name": arg})
		}
		path, err := filepath.Abs(arg)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func (c *console) appConfig(cmd *cobra.Command) (api.Config, error) {
	folder, err := c.dataFolder()
	if err != nil {
		return api.Config{}, err
	}
	folder, err = filepath.Abs(folder)
	return api.Config{
		Version:       version,
		Folder:        folder,
		Language:      c.lang,
		ForceLanguage: cmd.Flags().Changed("lang"),
		Screens:       frontend.Screens(),
		Log:           newLog(c.stderr),
	}, err
}
