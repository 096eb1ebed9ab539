package webhook

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// The limits on slow senders. Twilio gives a delivery 15 seconds in all.
const (
	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second
	maxConnections = 512
	maxHeaderBytes = 32 << 10
)

// settingsInterval is how soon a listener notices what another process has changed.
const settingsInterval = time.Second

// Listener is the webhook's own port.
type Listener struct {
	// Settings are those that it was opened with.
	Settings shop.WebhookSettings

	db     *store.DB
	socket net.Listener
	server *http.Server
}

// Listen opens the port that the settings name. Serve must follow, and closes it.
func Listen(ctx context.Context, db *store.DB) (*Listener, error) {
	settings, err := db.WebhookSettings(ctx)
	if err != nil {
		return nil, err
	}
	if !settings.On {
		return nil, shop.Fail(shop.Refused, "webhook.is_off", nil)
	}
	socket, err := net.Listen("tcp", bindAddress(settings))
	if err != nil {
		return nil, shop.Fail(shop.Busy, "webhook.port_taken", shop.Facts{"Port": strconv.Itoa(settings.Port)}).Because(err)
	}
	return &Listener{settings, db, netutil.LimitListener(socket, maxConnections), &http.Server{
		Handler:           newHandler(db, rate.NewLimiter(perSecond, burst)),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      3 * requestTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          log.New(io.Discard, "", 0), // it may quote a request
	}}, nil
}

func bindAddress(s shop.WebhookSettings) string {
	if s.Network {
		return net.JoinHostPort("", strconv.Itoa(s.Port))
	}
	return net.JoinHostPort(loopback, strconv.Itoa(s.Port))
}

// Serve receives deliveries until ctx ends, or the webhook is turned off or moved to another address.
// It then answers the requests that it has begun.
func (l *Listener) Serve(ctx context.Context) error {
	served := make(chan error, 1)
	go func() { served <- l.server.Serve(l.socket) }()
	ticker := time.NewTicker(settingsInterval)
	defer ticker.Stop()
	for ctx.Err() == nil && !l.outdated(ctx) {
		select {
		case err := <-served:
			return errors.Join(err, l.stop(ctx))
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
	err := l.stop(ctx)
	if ended := <-served; !errors.Is(ended, http.ErrServerClosed) {
		return errors.Join(err, ended)
	}
	return err
}

// outdated takes settings that cannot be read for unchanged. Requests are postponed meanwhile.
func (l *Listener) outdated(ctx context.Context) bool {
	now, err := l.db.WebhookSettings(ctx)
	return err == nil && (!now.On || bindAddress(now) != bindAddress(l.Settings))
}

// stop does not wait long for a slow sender, which gets no answer and so sends again.
func (l *Listener) stop(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if l.server.Shutdown(ctx) != nil {
		return l.server.Close()
	}
	return nil
}
