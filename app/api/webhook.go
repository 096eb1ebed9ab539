package api

import (
	"context"
	"log/slog"
	"time"

	"tanda/backend/shop"
	"tanda/backend/webhook"
)

const deliveriesShown = 10

// WebhookSwitch turns the webhook on or off.
type WebhookSwitch struct {
	On bool `json:"on"`
}

// WebhookReach says where the webhook listens.
type WebhookReach struct {
	Port    int  `json:"port"`
	Network bool `json:"network"` // other computers may deliver too
}

// WebhookStatus is what a sender needs to know, and what has come.
type WebhookStatus struct {
	WebhookSwitch
	WebhookReach
	shop.DeliveryCounts
	URL         string         `json:"url"`
	NetworkURLs []string       `json:"network_urls"`
	Token       string         `json:"token"`
	Stopped     *Failure       `json:"stopped"`    // it is on, but this app cannot listen
	Deliveries  []SaidDelivery `json:"deliveries"` // the last ones, newest first
}

// SaidDelivery is what became of a delivery, in her language.
type SaidDelivery struct {
	ID      int64              `json:"id"`
	At      time.Time          `json:"at"` // when it last came
	State   shop.DeliveryState `json:"state"`
	Repeats int                `json:"repeats"`
	Why     string             `json:"why,omitempty"` // it is unreadable
}

// webhookRoutes work on the owner's own folder: the sample has no webhook.
type webhookRoutes struct {
	folders     *folders
	preferences *preferences
	log         *slog.Logger
}

func (w webhookRoutes) register(r routes) {
	handle(r, "webhook/status", inOwn(w.folders, w.status))
	handle(r, "webhook/set", inOwn(w.folders, w.set))
	handle(r, "webhook/move", inOwn(w.folders, w.move))
	handle(r, "webhook/replace-token", inOwn(w.folders, w.replaceToken))
	handle(r, "webhook/test", inOwn(w.folders, w.test))
}

// status first brings the listener in line with the settings, so that it never shows an address that is not served.
func (w webhookRoutes) status(ctx context.Context, own *folder, _ None) (WebhookStatus, error) {
	language := w.preferences.language()
	status := WebhookStatus{Stopped: explain(own.followWebhook(ctx, w.log), language)}
	settings, err := own.db.WebhookSettings(ctx)
	if err != nil || !settings.On {
		return WebhookStatus{}, err
	}
	status.On, status.Port, status.Network = true, settings.Port, settings.Network
	status.URL, status.Token = webhook.URL(settings), settings.Token
	status.NetworkURLs, err = webhook.NetworkURLs(settings)
	if err != nil {
		return status, err
	}
	status.DeliveryCounts, err = own.db.Deliveries().Counts(ctx)
	if err != nil {
		return status, err
	}
	recent, err := own.db.Deliveries().Recent(ctx, deliveriesShown)
	for _, delivery := range recent {
		said := SaidDelivery{ID: delivery.ID, At: delivery.LastAt, State: delivery.State, Repeats: delivery.Repeats}
		if delivery.Reason != nil {
			said.Why = language.Explain(delivery.Reason)
		}
		status.Deliveries = append(status.Deliveries, said)
	}
	return status, err
}

// set turns the webhook on where it last was, since that is where her automation delivers.
func (w webhookRoutes) set(ctx context.Context, own *folder, wanted WebhookSwitch) (WebhookStatus, error) {
	if !wanted.On {
		if _, err := webhook.TurnOff(ctx, own.db); err != nil {
			return WebhookStatus{}, err
		}
		return w.status(ctx, own, None{})
	}
	last, err := own.db.WebhookSettings(ctx)
	if err != nil {
		return WebhookStatus{}, err
	}
	return w.move(ctx, own, WebhookReach{last.Port, last.Network})
}

// move turns the webhook on at an address.
func (w webhookRoutes) move(ctx context.Context, own *folder, reach WebhookReach) (WebhookStatus, error) {
	if _, err := webhook.TurnOn(ctx, own.db, reach.Port, reach.Network); err != nil {
		return WebhookStatus{}, err
	}
	return w.status(ctx, own, None{})
}

func (w webhookRoutes) replaceToken(ctx context.Context, own *folder, _ None) (WebhookStatus, error) {
	if _, err := webhook.ReplaceToken(ctx, own.db); err != nil {
		return WebhookStatus{}, err
	}
	return w.status(ctx, own, None{})
}

// test starts the listener first, so that a port that is taken is named as the cause.
func (w webhookRoutes) test(ctx context.Context, own *folder, _ None) (None, error) {
	if err := own.followWebhook(ctx, w.log); err != nil {
		return None{}, err
	}
	settings, err := own.db.WebhookSettings(ctx)
	if err != nil {
		return None{}, err
	}
	return None{}, webhook.Probe(ctx, settings)
}
