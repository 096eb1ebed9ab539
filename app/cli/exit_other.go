//go:build !windows

package cli

import "os"

// Exit ends the program.
func Exit(status int) { os.Exit(status) }
