package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// Exit ends the program without unloading its libraries. Once a notification has been shown, COM may call
// back into Go as it unloads, when Go's threads are gone. Under Wine the program then never ends.
func Exit(status int) {
	_ = windows.TerminateProcess(windows.CurrentProcess(), uint32(status)) // returns only if it failed
	os.Exit(status)
}
