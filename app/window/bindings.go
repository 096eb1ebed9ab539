//go:build bindings

package window

import (
	"context"

	"tanda/app/api"
)

// Run does nothing. "wails build" runs the program to list its bound methods, and Tanda binds none.
func Run(context.Context, api.Config, []string) error { return nil }

// ShowError does nothing, since this build has no window.
func ShowError(_, _ string) {}
