//go:build (production || dev) && !bindings

package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// listenForClicks registers the program for clicks on its notifications. Windows waits for that when a click has
// started it, so it cannot be left until the first notification.
func (d *desktop) listenForClicks() {
	// Wails registers from whichever thread calls it, which fails unless the whole process may use COM.
	var cookie uintptr
	_, _, _ = windows.NewLazySystemDLL("ole32.dll").NewProc("CoIncrementMTAUsage").Call(uintptr(unsafe.Pointer(&cookie)))
	d.notifications()
}
