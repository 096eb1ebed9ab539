package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/webhook"
)

func webhookCommand(c *console) *cobra.Command {
	var (
		port              int
		network, newToken bool
	)
	cmd := &cobra.Command{
		Use:       "webhook [on|off]",
		Short:     "help.webhook.short",
		Long:      "help.webhook.long",
		ValidArgs: []string{"on", "off"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
		RunE: c.withData(func(ctx context.Context, db *store.DB, args []string) (err error) {
			switch {
			case len(args) > 0 && args[0] == "on":
				_, err = webhook.TurnOn(ctx, db, port, network)
			case port != 0 || network:
				err = shop.Fail(shop.Usage, "webhook.flags_need_on", nil)
			case len(args) > 0:
				_, err = webhook.TurnOff(ctx, db)
			}
			if err == nil && newToken {
				_, err = webhook.ReplaceToken(ctx, db)
			}
			if err != nil {
				return err
			}
			return c.printWebhook(ctx, db)
		}),
	}
	flags := cmd.Flags()
	flags.IntVar(&port, "port", 0, "help.webhook.port")
	flags.BoolVar(&network, "network", false, "help.webhook.network")
	flags.BoolVar(&newToken, "new-token", false, "help.webhook.new_token")
	return cmd
}

type webhookStatus struct {
	On          bool     `json:"on"`
	URL         string   `json:"url"`
	NetworkURLs []string `json:"network_urls"`
	Token       string   `json:"token"`
	shop.DeliveryCounts
	Recent []recentDelivery `json:"recent"`
}

type recentDelivery struct {
	At      time.Time          `json:"at"`
	State   shop.DeliveryState `json:"state"`
	Repeats int                `json:"repeats"`
	Code    shop.Code          `json:"code,omitempty"`
	Reason  string             `json:"reason,omitempty"`
}

func (c *console) printWebhook(ctx context.Context, db *store.DB) error {
	settings, err := db.WebhookSettings(ctx)
	if err != nil {
		return err
	}
	status := webhookStatus{On: settings.On, URL: webhook.URL(settings), Token: settings.Token, Recent: []recentDelivery{}}
	if status.NetworkURLs, err = webhook.NetworkURLs(settings); err != nil {
		return err
	}
	if status.DeliveryCounts, err = db.Deliveries().Counts(ctx); err != nil {
		return err
	}
	recent, err := db.Deliveries().Recent(ctx, 10)
	if err != nil {
		return err
	}
	for _, delivery := range recent {
		shown := recentDelivery{At: delivery.LastAt, State: delivery.State, Repeats: delivery.Repeats}
		if delivery.Reason != nil {
			shown.Code, shown.Reason = delivery.Reason.Code, c.lang.Explain(delivery.Reason)
		}
		status.Recent = append(status.Recent, shown)
	}
	return c.print(status, c.webhookLines(status)...)
}

// webhookLines keeps addresses and the token out of the messages' facts, where their digits could pass for a phone.
func (c *console) webhookLines(s webhookStatus) []string {
	lines := []string{c.lang.Say("webhook.is_off", nil)}
	if s.On {
		lines = []string{c.lang.Say("webhook.is_on", nil), "URL: " + s.URL}
		for _, url := range s.NetworkURLs {
			lines = append(lines, "URL: "+url)
		}
		lines = append(lines, "Token: "+s.Token)
	}
	if len(s.Recent) > 0 {
		lines = append(lines, c.lang.Say("webhook.tally", shop.Facts{
			"Accepted": s.Accepted, "Repeated": s.Repeated, "Waiting": s.Waiting, "Unreadable": s.Unreadable,
		}))
	}
	for _, delivery := range s.Recent {
		if delivery.Reason != "" {
			lines = append(lines, delivery.At.Local().Format(time.DateTime)+"  "+delivery.Reason)
		}
	}
	return lines
}
