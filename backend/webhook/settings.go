// Package webhook receives orders and messages over HTTP. It redacts each delivery, commits it to the queue, and then answers.
package webhook

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"strconv"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// DefaultPort is where the webhook listens unless the owner chooses another port.
const DefaultPort = 8737

const (
	path     = "/webhook"
	loopback = "127.0.0.1"
)

// TurnOn turns the webhook on. Port 0 keeps the last port, and the token stays as it was.
func TurnOn(ctx context.Context, db *store.DB, port int, network bool) (shop.WebhookSettings, error) {
	if port < 0 || port > 65535 {
		return shop.WebhookSettings{}, shop.Fail(shop.Usage, "webhook.bad_port", shop.Facts{"Port": strconv.Itoa(port)})
	}
	return change(ctx, db, func(s *shop.WebhookSettings) { s.On, s.Port, s.Network = true, cmp.Or(port, s.Port), network })
}

// TurnOff turns the webhook off. What it has already accepted is still imported.
func TurnOff(ctx context.Context, db *store.DB) (shop.WebhookSettings, error) {
	if !db.HasWebhook() {
		return shop.WebhookSettings{}, nil
	}
	return change(ctx, db, func(s *shop.WebhookSettings) { s.On = false })
}

// ReplaceToken makes a new token. A running listener refuses the old one from its next request.
func ReplaceToken(ctx context.Context, db *store.DB) (shop.WebhookSettings, error) {
	return change(ctx, db, func(s *shop.WebhookSettings) { s.Token = rand.Text() })
}

func change(ctx context.Context, db *store.DB, edit func(*shop.WebhookSettings)) (shop.WebhookSettings, error) {
	return db.ChangeWebhook(ctx, func(s *shop.WebhookSettings) {
		s.Port, s.Token = cmp.Or(s.Port, DefaultPort), cmp.Or(s.Token, rand.Text())
		edit(s)
	})
}

// URL is the address to deliver to from this computer.
func URL(s shop.WebhookSettings) string { return urlAt(loopback, s) }

// NetworkURLs are the addresses to deliver to from other computers, if the owner allows that.
func NetworkURLs(s shop.WebhookSettings) ([]string, error) {
	urls := []string{}
	if !s.Network {
		return urls, nil
	}
	addresses, err := net.InterfaceAddrs()
	for _, address := range addresses {
		if own, ok := address.(*net.IPNet); ok && own.IP.To4() != nil && own.IP.IsGlobalUnicast() {
			urls = append(urls, urlAt(own.IP.String(), s))
		}
	}
	return urls, err
}

func urlAt(host string, s shop.WebhookSettings) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(cmp.Or(s.Port, DefaultPort))) + path
}
