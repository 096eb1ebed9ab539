package cli

import (
	"context"
	"fmt"
	"os"
	"runtime"

	"github.com/gen2brain/beeep"

	"tanda/app/api"
	"tanda/backend/runner"
	"tanda/backend/store"
)

// notifier returns what shows a notification, or nil where there is no desktop. Tests replace it.
var notifier = func() func(body string) {
	if runtime.GOOS == "linux" && os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" {
		// Cron passes no address, but a session's bus has a usual place.
		if _, err := os.Stat(fmt.Sprintf("/run/user/%d/bus", os.Getuid())); err != nil {
			return nil
		}
	}
	beeep.AppName = "Tanda"
	return func(body string) {
		_ = beeep.Notify("Tanda", api.NotificationText(body, runtime.GOOS), "") // a courtesy: History says the same
	}
}

// announce shows the new alerts. With no desktop they are left for the window to show.
func (c *console) announce(ctx context.Context, db *store.DB) error {
	notify := notifier()
	if notify == nil {
		return nil
	}
	language, err := api.ChosenLanguage(ctx, db, c.lang) // a scheduler passes no locale
	if err != nil {
		return err
	}
	alerts, err := db.Alerts().TakeUnannounced(ctx)
	for _, body := range runner.Notifications(alerts, language) {
		notify(body)
	}
	return err
}
