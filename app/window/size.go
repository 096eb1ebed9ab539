//go:build (production || dev) && !bindings

package window

import (
	"context"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// size is in the page's pixels, which the system's scaling enlarges.
type size struct{ width, height int }

var (
	usual = size{1180, 690}
	frame = size{16, 40} // the borders and the title bar, at most
)

// smallest leaves the screens the 900×540 that they are made for.
func smallest() size {
	if goruntime.GOOS == "windows" { // there a window's size includes its frame
		return size{900 + frame.width, 540 + frame.height}
	}
	return size{900, 540}
}

func (s size) within(room size) size {
	return size{min(s.width, room.width), min(s.height, room.height)}
}

// workAreaEvent brings the width and height of the screen, less its task bar or dock.
const workAreaEvent = "tanda:work-area"

func fitWhenLoaded(window context.Context) {
	runtime.EventsOnce(window, workAreaEvent, func(area ...any) {
		width, _ := area[0].(float64)
		height, _ := area[1].(float64)
		if width > 0 && height > 0 {
			fit(window, size{int(width) - frame.width, int(height) - frame.height})
		}
	})
}

// fit maximises a window that has no room for its usual size. It shrinks it first, so that it also fits once restored.
func fit(window context.Context, room size) {
	fitted, least := usual.within(room), smallest().within(room)
	if fitted == usual {
		return
	}
	runtime.WindowSetMinSize(window, least.width, least.height)
	runtime.WindowSetSize(window, fitted.width, fitted.height)
	runtime.WindowCenter(window)
	runtime.WindowMaximise(window)
}
