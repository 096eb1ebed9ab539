package cli

import "github.com/spf13/cobra"

func windowCommand(*console) *cobra.Command {
	return &cobra.Command{Use: "tanda [FILE]"}
}
