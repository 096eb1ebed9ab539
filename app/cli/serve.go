package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tanda/app/api"
)

func serveCommand(c *console) *cobra.Command {
	var port uint16
	command := &cobra.Command{
		Use:   "serve",
		Short: "help.serve.short",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, err := c.appConfig(cmd)
			if err != nil {
				return err
			}
			loopback, err := api.Listen(port)
			if err != nil {
				return err
			}
			c.note(c.lang.Say("app.serving", nil))
			if err := c.print(map[string]string{"url": loopback.Address()}, loopback.Address()); err != nil {
				return err
			}
			app := api.Open(cmd.Context(), config)
			return errors.Join(loopback.Serve(cmd.Context(), app), app.Close())
		},
	}
	command.Flags().Uint16Var(&port, "port", 0, "help.serve.port")
	return command
}
