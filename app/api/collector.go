package api

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

const collectEvery = 30 * time.Second

// labelling is a folder's work with Claude.
type labelling struct {
	*labeler.Labeler
	turn    *sync.Mutex // of all folders: her clicks and the timer wait for each other, where the labeler's lock would say busy
	failure atomic.Pointer[error]
}

// step collects and sends. A failure on the way to Claude is kept for the screens, and tried again later.
func (l *labelling) step(ctx context.Context) {
	l.turn.Lock()
	defer l.turn.Unlock()
	_, err := l.Step(ctx)
	if shop.CodeOf(err) == shop.Busy {
		err = nil // another process is doing the same work
	}
	if ctx.Err() == nil {
		l.failure.Store(&err)
	}
}

func (l *labelling) lastFailure() error {
	if err := l.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// collector keeps the batches of every open folder moving while the app is open.
type collector struct {
	folders     *folders
	preferences *preferences
	desktop     Desktop
	log         *slog.Logger
}

func (c collector) run(ctx context.Context) {
	timer := time.NewTicker(collectEvery)
	defer timer.Stop()
	for {
		for _, open := range c.folders.all() {
			open.applyRules(ctx, c.log) // a command may have imported meanwhile
			if err := survive(c.log, func() error { return c.collect(ctx, open) }); err != nil && ctx.Err() == nil {
				c.log.Error("collecting batches", "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
	}
}

func (c collector) collect(ctx context.Context, open *folder) error {
	before, err := open.labelling.Progress(ctx)
	if err != nil {
		return err
	}
	open.labelling.step(ctx)
	after, err := open.labelling.Progress(ctx)
	if err != nil || c.desktop == nil {
		return err
	}
	if body := news(before, after, c.preferences.language()); body != "" {
		c.desktop.Notify("Tanda", body)
	}
	return nil
}
