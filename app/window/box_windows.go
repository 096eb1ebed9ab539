//go:build (production || dev) && !bindings

package window

import "golang.org/x/sys/windows"

// ShowError shows a message box, and waits until it is closed. It needs no window.
func ShowError(title, text string) {
	// Neither can hold a NUL, which no path or message has.
	caption, _ := windows.UTF16PtrFromString(title)
	body, _ := windows.UTF16PtrFromString(text)
	_, _ = windows.MessageBox(0, body, caption, windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // nowhere is left to report to
}
