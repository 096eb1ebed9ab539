package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"tanda/backend/privacy"
)

func redactCommand(c *console) *cobra.Command {
	var names []string
	command := &cobra.Command{
		Use:   "redact",
		Short: "help.redact.short",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			lines := []string{}
			for in := bufio.NewReader(c.stdin); ; {
				line, err := in.ReadString('\n')
				if err != nil && !errors.Is(err, io.EOF) {
					return err
				}
				if line == "" {
					break
				}
				line = privacy.Redact(strings.TrimRight(line, "\r\n"), names...)
				if c.json {
					lines = append(lines, line)
				} else if err := c.print(nil, line); err != nil {
					return err
				}
			}
			if !c.json {
				return nil
			}
			return c.print(map[string]any{"lines": lines})
		},
	}
	command.Flags().StringArrayVar(&names, "name", nil, "help.redact.name")
	return command
}
