package cli

import (
	"log/slog"
	"os"
	"path/filepath"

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
			paths, err := existingFiles(args)
			if err != nil {
				return err
			}
			config, err := c.appConfig(cmd)
			if err != nil {
				return err
			}
			return window.Run(cmd.Context(), config, paths)
		},
	}
}

// existingFiles gives absolute paths, since the window that gets them may have been started in another folder.
func existingFiles(args []string) (paths []string, _ error) {
	for _, arg := range args {
		if file, err := os.Stat(arg); err != nil || file.IsDir() {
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
		Log:           slog.New(slog.NewTextHandler(c.stderr, nil)),
	}, err
}
