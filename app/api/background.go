package api

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"tanda/backend/runner"
	"tanda/backend/shop"
)

const backgroundInterval = 30 * time.Second

// background does a tick's work on every open folder while the app is open.
type background struct {
	folders     *folders
	preferences *preferences
	desktop     Desktop
	log         *slog.Logger
}

func (b background) run(ctx context.Context) {
	timer := time.NewTicker(backgroundInterval)
	defer timer.Stop()
	var sheets sync.WaitGroup
	defer sheets.Wait()
	for first := true; ctx.Err() == nil; first = false {
		b.runOnce(ctx)
		if first { // any sooner, the opening refresh could find the watched folder's lock taken
			sheets.Go(func() { b.keepSheetsFresh(ctx) })
		}
		select {
		case <-ctx.Done():
		case <-timer.C:
		case <-b.folders.woken:
		}
	}
}

func (b background) runOnce(ctx context.Context) {
	for _, open := range b.folders.all() {
		b.logFailure(ctx, "importing", func() error { return b.importWatched(ctx, open) })
		open.applyRulesBetweenImports(ctx, b.log)
		b.logFailure(ctx, "labelling", func() error { return b.label(ctx, open) })
		b.logFailure(ctx, "looking for urgent comments", func() error { return runner.UpdateUrgentAlerts(ctx, open.db, open.insights) })
		b.logFailure(ctx, "announcing alerts", func() error { return b.announce(ctx, open) })
	}
}

// logFailure runs one kind of work. Its failure does not hold up the next kind.
func (b background) logFailure(ctx context.Context, what string, work func() error) {
	if err := survive(b.log, work); err != nil && ctx.Err() == nil {
		b.log.ErrorContext(ctx, "background work failed", "work", what, "error", err)
	}
}

// importWatched sets no bound, since a file left halfway would be in the way of her own.
func (background) importWatched(ctx context.Context, open *folder) error {
	if err := open.imports.ReleaseStaleClaim(ctx); err != nil {
		return err
	}
	_, err := runner.ImportPending(ctx, open.db, open.labelling.Labeler, runner.Bounds{WatchedOnly: true})
	return err
}

func (b background) label(ctx context.Context, open *folder) error {
	result, err := open.label(ctx, runner.Label)
	if body := result.News(b.preferences.language()); body != "" && b.desktop != nil {
		b.desktop.Notify("Tanda", body)
	}
	return err
}

// announce leaves the alerts to a tick where there is no desktop.
func (b background) announce(ctx context.Context, open *folder) error {
	if b.desktop == nil {
		return nil
	}
	alerts, err := open.db.Alerts().TakeUnannounced(ctx)
	if b.folders.isSample(open) { // the sample's orders are made up, though its batches are real
		alerts = slices.DeleteFunc(alerts, func(alert shop.Alert) bool {
			return alert.Kind == shop.AlertRepeats || alert.Kind == shop.AlertUrgent
		})
	}
	for _, body := range runner.Notifications(alerts, b.preferences.language()) {
		b.desktop.Notify("Tanda", body)
	}
	return err
}
