package cli

import (
	"context"
	"sync"

	"github.com/spf13/cobra"

	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/store"
	"tanda/backend/webhook"
)

func listenCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:   "listen",
		Short: "help.listen.short",
		Args:  cobra.NoArgs,
		RunE: c.withData(func(ctx context.Context, db *store.DB, _ []string) error {
			listener, err := webhook.Listen(ctx, db)
			if err != nil {
				return err
			}
			c.note(c.lang.Say("webhook.listening", nil))
			url := webhook.URL(listener.Settings)
			_ = c.print(map[string]string{"url": url}, url) // deliveries matter more than a closed terminal

			ctx, stop := context.WithCancel(ctx)
			var draining sync.WaitGroup
			defer draining.Wait()
			defer stop()
			draining.Go(func() {
				runner.DrainDeliveries(ctx, db, labeler.New(db, &keychain.Keychain{}), func(err error) { c.note(c.lang.Explain(err)) })
			})
			return serveWhileOn(ctx, db, listener)
		}),
	}
}

// serveWhileOn follows the webhook to another port, and ends when it is turned off.
func serveWhileOn(ctx context.Context, db *store.DB, listener *webhook.Listener) error {
	for {
		if err := listener.Serve(ctx); err != nil || ctx.Err() != nil {
			return err
		}
		settings, err := db.WebhookSettings(ctx)
		if err != nil || !settings.On {
			return err
		}
		if listener, err = webhook.Listen(ctx, db); err != nil {
			return err
		}
	}
}
