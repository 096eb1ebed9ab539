//go:build !production && !dev && !bindings

package window

import (
	"context"

	"tanda/app/api"
	"tanda/backend/shop"
)

// Run points to the browser, since this build has no window.
func Run(context.Context, api.Config, []string) error {
	return shop.Fail(shop.NoWindow, "app.no_window", nil)
}

// ShowError does nothing, since this build has no window.
func ShowError(_, _ string) {}
