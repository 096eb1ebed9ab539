// Tanda imports a small shop's order spreadsheet and shows what its customers say.
package main

import (
	"os"

	"tanda/app/cli"
)

func main() {
	cli.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
