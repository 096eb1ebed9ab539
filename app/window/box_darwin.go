//go:build (production || dev) && !bindings

package window

import "os/exec"

// ShowError shows a message box, and waits until it is closed. It needs no window.
func ShowError(title, text string) {
	// As arguments, the texts are never read as script.
	const script = "on run texts\ndisplay alert (item 1 of texts) message (item 2 of texts) as critical\nend run"
	_ = exec.Command("/usr/bin/osascript", "-e", script, title, text).Run() // nowhere is left to report to
}
