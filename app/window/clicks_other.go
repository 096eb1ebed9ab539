//go:build (production || dev) && !bindings && !windows

package window

// listenForClicks does nothing: here the first notification is soon enough.
func (d *desktop) listenForClicks() {}
