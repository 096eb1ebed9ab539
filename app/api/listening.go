package api

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/webhook"
)

const listeningInterval = time.Second

// keepListening notices what a command has changed, a port that came free, and data that was opened anew.
// It is apart from the background work, since a sender cannot wait for a long import.
func keepListening(ctx context.Context, folders *folders, log *slog.Logger) {
	var lastFailure shop.Code
	runner.Every(ctx, listeningInterval, func() {
		if own, err := folders.ownFolder(); err == nil && own.db.HasWebhook() {
			err := survive(log, func() error { return runner.UpdateListeningAlert(ctx, own.db, own.followWebhook(ctx, log)) })
			if err != nil && shop.CodeOf(err) != lastFailure && ctx.Err() == nil {
				log.ErrorContext(ctx, "background work failed", "work", "listening", "error", err)
			}
			lastFailure = shop.CodeOf(err)
		}
	})
}

// listening is a folder's work for the webhook, which lasts until the folder closes.
type listening struct {
	mu       sync.Mutex
	closed   bool
	address  listenAddress // where serving listens
	serving  *task
	draining *task
}

type listenAddress struct {
	port    int
	network bool
}

// followWebhook starts, moves or stops the listener, as the settings say. It fails if the webhook is on and cannot listen.
func (f *folder) followWebhook(ctx context.Context, log *slog.Logger) error {
	l := &f.listening
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed || !f.db.HasWebhook() {
		return nil
	}
	// What was accepted is imported even if the webhook is now off, or another process listens.
	if !l.draining.running() {
		l.draining = startTask(ctx, log, "importing deliveries", func(ctx context.Context) error {
			runner.DrainDeliveries(ctx, f.db, f.labelling.Labeler, func(err error) {
				log.ErrorContext(ctx, "deliveries were not imported", "error", err)
			})
			return nil
		})
	}
	settings, err := f.db.WebhookSettings(ctx)
	if err != nil {
		return err
	}
	address := listenAddress{settings.Port, settings.Network}
	if !settings.On || address != l.address {
		l.serving.stop()
	}
	if !settings.On || l.serving.running() {
		return nil
	}
	listener, err := webhook.Listen(context.WithoutCancel(ctx), f.db)
	if err != nil {
		return err
	}
	l.address, l.serving = address, startTask(ctx, log, "listening", listener.Serve)
	return nil
}

func (l *listening) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	l.serving.stop()
	l.draining.stop()
}
